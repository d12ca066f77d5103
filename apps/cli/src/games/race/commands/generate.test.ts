import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade, scratchFolder } from "../../../command/testing.js";

test("the seed that generate reports draws the same track again, which a finder laps by its name", () => {
  const cwd = scratchFolder();
  const printed = arcade(["race", "generate", "--size", "44x14"]);
  const [, seed] = /Seed (\d+)/.exec(printed.stderr);
  arcade(["race", "generate", "--size", "44x14", "--seed", seed, "--out", "tracks/mine.txt"], { cwd });
  expect(readFileSync(join(cwd, "tracks/mine.txt"), "utf8")).toBe(printed.stdout);
  const race = JSON.parse(arcade(["race", "play", "mine", "--car", "b=finder", "--json"], { cwd }).stdout);
  expect(race).toMatchObject({ result: "finish", winner: "b" });
});

test("--play races on the new track at once", () => {
  const { stdout } = arcade(["race", "generate", "--seed", "1", "--cars", "1", "--play"], { input: "5\n" });
  expect(stdout).toMatch(/a (won|wins)/);
});

test.each([
  ["big", /WIDTHxHEIGHT/],
  ["10x20", /width must be a whole number from 40 to 1000/],
])("--size %s is refused with its cure", (size, cure) => {
  const { status, stderr } = arcade(["race", "generate", "--size", size]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(cure)]);
});
