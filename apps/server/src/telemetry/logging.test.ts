import { Writable } from "node:stream";
import { expect, test } from "vitest";
import { testServer } from "../testing/index.js";
import { logTo } from "./logging.js";

test("a log that cannot be written costs no room, and says later how much it lost", async () => {
  const lines: string[] = [];
  let full = true;
  const write = (line: string): void => {
    if (full) throw new Error("ENOSPC");
    lines.push(line);
  };
  const ada = await (await testServer({ log: { write } })).person();
  full = false;
  await ada.create({ game: "rope" });
  // They told of listening, the connection and the welcome.
  expect(lines.map((line) => JSON.parse(line).lostLines)).toEqual([3, undefined]);
});

test("a log that nobody reads holds about a megabyte", () => {
  const stuck = new Writable({ write: () => undefined });
  const log = logTo(stuck);
  for (let client = 0; client < 30_000; client++) log({ type: "connected", client, address: "192.0.2.1" });
  expect(stuck.writableLength).toBeGreaterThan(2 ** 20);
  expect(stuck.writableLength).toBeLessThan(2 ** 20 + 200);
});
