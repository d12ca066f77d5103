import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../command/testing.js";
import { loadMatch } from "./guest-match.js";

/** Plays a short match with these functions as bots beside three built-in ones. */
async function play(...sources: string[]) {
  const bot = sources.map((source) => {
    const file = join(scratchFolder(), "mine.mjs");
    writeFileSync(file, `export default ${source};`);
    return file;
  });
  const told: string[] = [];
  const match = await loadMatch(
    { seed: 1, seats: 3, seconds: 2 },
    { bots: 3, level: "normal", bot, timeLimit: 1 },
    (line) => told.push(line),
  );
  await match.playOut();
  await match.close();
  return { match, told, hash: match.hash() };
}

const STILL = "() => ({ dx: 0, dy: 0 })";

test("each bot steers a seat of its own, named after its file", async () => {
  const { match, hash, told } = await play(STILL, "() => ({ dx: 30, dy: 0 })");
  expect(match.standings().map(({ name }) => name)).toEqual(expect.arrayContaining(["mine", "mine 2"]));
  expect([match.seats, told]).toEqual([5, []]);
  expect(hash).not.toBe((await play(STILL, STILL)).hash);
});

test.each([
  ['() => { throw new Error("oops"); }', "threw Error: oops"],
  ["() => { throw Object.create(null); }", "threw"],
  ['() => "left"', "returned 'left'"],
  ["() => {}", "returned undefined"],
  ["() => ({ dx: NaN, dy: 5 })", "returned { dx: NaN, dy: 5 }"],
  ['() => ({ dx: 5, dy: 5, split: "no" })', "split: 'no'"],
  ['() => ({ get dx() { throw new Error("late"); } })', "threw Error: late"],
  ['async () => { throw new Error("later"); }', "threw Error: later"],
  ["({ tick }) => { while (tick); return { dx: 0, dy: 0 }; }", "at tick 10 the bot gave no answer in 1 s"],
  ["() => process.exit(0)", "exited with code 0"],
])("%s is named once and stands still", async (source, fault) => {
  const { told, hash } = await play(source);
  expect(told).toEqual([expect.stringContaining(fault)]);
  expect(told[0]).toContain("mine.mjs");
  expect(hash).toBe((await play(STILL)).hash);
});

test("a bot plays on after a fault", async () => {
  const { hash } = await play("({ tick }) => (tick === 0 ? null : { dx: 30, dy: 0 })");
  expect(hash).toBe((await play("({ tick }) => ({ dx: tick === 0 ? 0 : 30, dy: 0 })")).hash);
});

test("what a bot does to its view reaches neither the match nor another bot", async () => {
  const vandal = `(view) => {
    for (const list of [view.scores, view.leaderboard, view.cells, view.food]) list.length = 0;
    Reflect.set(view.settings, "pelletSize", 1000);
    return { dx: 0, dy: 0 };
  }`;
  const witness = "({ scores, leaderboard }) => (scores.length && leaderboard.length ? { dx: 0, dy: 0 } : null)";
  expect(await play(vandal, witness)).toMatchObject({ told: [], hash: (await play(STILL, STILL)).hash });
});

test("a match with nobody in it is refused", async () => {
  await expect(loadMatch({ seats: 0 }, { bots: 0, level: "easy" }, () => {})).rejects.toThrow(/--bots or --bot/);
});
