import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../command/testing.js";
import { MOST_SNAPSHOTS, Session } from "./session.js";

class Counter {
  constructor(public count = 0) {}
  describe = () => ({ action: "a number" });
  clone = () => new Counter(this.count);
  reset = (seed = 0) => this.add(seed - this.count);
  add(amount) {
    if (typeof amount !== "number") throw new Error("not a number");
    this.count += amount;
    return { observation: [this.count], info: {} };
  }
}

function start() {
  const game = {
    step: (counter, action) => counter.add(action),
    record: ({ count }) => ({ content: `count ${count}` }),
  };
  const session = new Session(new Counter(), game);
  return (request) => session.answer(typeof request === "string" ? request : JSON.stringify(request));
}

test("a snapshot can be restored again and again, until it is dropped", () => {
  const ask = start();
  ask({ do: "reset", seed: 5 });
  expect(ask({ do: "save" })).toEqual({ snapshot: 1 });
  for (const action of [1, 2]) {
    expect(ask({ do: "step", action }).observation).toEqual([5 + action]);
    expect(ask({ do: "restore", snapshot: 1 })).toEqual({ observation: [5], info: {} });
  }
  for (let count = 1; count < MOST_SNAPSHOTS; count++) ask({ do: "save" });
  expect(ask({ do: "save" }).error).toMatch(/1000 snapshots are the most/);
  expect(ask({ do: "drop", snapshot: 1 })).toEqual({ dropped: 1 });
  expect(ask({ do: "restore", snapshot: 1 }).error).toMatch(/drop has not freed, not 1/);
  expect(ask({ do: "save" })).toEqual({ snapshot: MOST_SNAPSHOTS + 1 });
});

test("once memory is short, a snapshot can only take a dropped one's place", () => {
  const ask = start();
  for (const verb of ["reset", "save", "save"]) ask({ do: verb });
  const memory = vi.spyOn(process.memoryUsage, "rss").mockReturnValue(2e9);
  onTestFinished(() => memory.mockRestore());
  expect(ask({ do: "save" }).error).toMatch(/no more snapshots than 2 fit in \d+ MB/);
  ask({ do: "drop", snapshot: 1 });
  expect(ask({ do: "save" })).toEqual({ snapshot: 3 });
});

test("an observation comes in hex only when a request asks for it", () => {
  const ask = start();
  expect(ask({ do: "reset", seed: 1, hex: true })).toEqual({ observation: "0000803f", info: {} });
  ask({ do: "save" });
  expect(ask({ do: "step", action: -3, hex: true }).observation).toBe("000000c0");
  expect(ask({ do: "restore", snapshot: 1 }).observation).toEqual([1]);
});

test("a bad line gets its cause, and changes nothing", () => {
  const ask = start();
  expect(ask({ do: "step", action: 1 }).error).toMatch(/reset"} first/);
  ask({ do: "reset", seed: 5 });
  for (const [request, cause] of [
    ["reset", /must be a JSON object/],
    ["null", /must be a JSON object/],
    [{}, /"do" must be .* not nothing/],
    [{ do: "reset", seed: -1 }, /"seed" must be a whole number/],
    [{ do: "step", action: "up" }, /not a number/],
    [{ do: "record" }, /"file" must be a path/],
    [{ do: "record", file: scratchFolder() }, /it is a folder/],
  ]) {
    expect(ask(request).error).toMatch(cause);
  }
  expect(ask({ do: "step", action: 1 }).observation).toEqual([6]);
});

test("a later episode can be recorded in an earlier one's file", () => {
  const ask = start();
  const file = join(scratchFolder(), "best");
  for (const seed of [1, 2, 3]) {
    ask({ do: "reset", seed });
    expect(ask({ do: "record", file })).toEqual({ file });
    expect(readFileSync(file, "utf8")).toBe(`count ${seed}`);
  }
});
