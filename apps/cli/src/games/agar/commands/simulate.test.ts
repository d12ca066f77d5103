import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Match } from "@arcade/agar-engine";
import { expect, test } from "vitest";
import { arcade, scratchFolder } from "../../../command/testing.js";

const simulate = (...args: string[]) => arcade(["agar", "simulate", "--seconds", "4", ...args]);

test("the JSON is that of the engine's match for the seed that it reports", () => {
  const outcome = JSON.parse(simulate("--json", "--bots", "6", "--teams", "3", "--mode", "comeback").stdout);
  const match = new Match({ seed: outcome.seed, seats: 6, teams: 3, seconds: 4, mode: "comeback" });
  while (!match.result) match.step();
  const { winner } = match.result;
  const { players, ...rest } = outcome;
  const { id, ...last } = match.standings()[5];
  expect(players.slice(5)).toEqual([{ ...last, rank: 6, ...match.figures(id) }]);
  expect(rest).toEqual({ seed: match.seed, ticks: 250, hash: match.hash(), winner, scores: match.scores() });
});

test("the report names the winning team, or in free-for-all the winning bot", () => {
  expect(simulate("--seed", "1").stdout).toMatch(/^(Blue|Red) wins\. Blue \d+, Red \d+\n.*10 bots, 4 s.*seed 1,/s);
  expect(simulate("--seed", "1", "--ffa").stdout).toMatch(/^(\w+) wins\.\n\n +1 +\1 /);
});

test("the report lists a user's bot even when it is not among the leaders", () => {
  const file = join(scratchFolder(), "idle.mjs");
  writeFileSync(file, "export default () => ({ dx: 0, dy: 0 });");
  expect(simulate("--seed", "1", "--bots", "20", "--bot", file).stdout).toMatch(/^ (1[1-9]|2[01]) {2}idle /m);
});

test.each(['Promise.reject(new Error("oops"))', 'setTimeout(() => { throw new Error("oops"); })'])(
  "a bot that leaves %s behind is named, and ends nothing",
  (stray) => {
    const file = join(scratchFolder(), "stray.mjs");
    writeFileSync(file, `export default () => { ${stray}; return { dx: 1, dy: 0 }; };`);
    expect(simulate("--bot", file)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^.*stray.mjs:1: .* oops.*\n$/),
    });
  },
);

test.each(["-1", "many"])("%s bots are refused, with the range that is taken", (bots) => {
  expect(simulate("--bots", bots)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/--bots.*from 0 to/),
  });
});

test("more spikes than the board has room for are refused at once", () => {
  const { status, stderr } = arcade(["agar", "simulate", "--set", "spikes=20000"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("has room for 5590 spikes")]);
});
