import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addRopeMatch, countResults, ProfileKeeper, parseProfile } from "@arcade/play/profile";
import { expect, test } from "vitest";
import { ARCADE, arcade, scratchFolder } from "../command/testing.js";
import { findProfileFolder, ProfileFile } from "./profile-file.js";

const PICKS = "1 2 3\n".repeat(18);
const ROPE = ["rope", "--coach1", "human", "--coach2", "random", "--json"];
const countMatches = () => {
  const { won, lost, drawn } = countResults(parseProfile(new ProfileFile().read()), "rope/random");
  return won + lost + drawn;
};

test("games that save at once, in this process and in others, lose no match", async () => {
  const others = [1, 2, 3].map(() => spawn(process.execPath, [ARCADE, ...ROPE], { cwd: scratchFolder() }));
  for (const { stdin } of others) stdin.end(PICKS);
  let running = true;
  const ended = Promise.all(others.map((other) => once(other, "close"))).then(() => (running = false));
  const keepers = [1, 2].map(() => new ProfileKeeper(new ProfileFile()));
  let saves = 0;
  for (; running; saves += 2) await Promise.all(keepers.map((keeper) => keeper.save(addRopeMatch("random", "won"))));
  await ended;
  expect(countMatches()).toBe(saves + 3);
  expect(readdirSync(findProfileFolder())).toEqual(["profile.json"]);
});

test("the lock of a game that was killed is taken over, and its draft is cleared away", async () => {
  const file = new ProfileFile();
  mkdirSync(`${file.place}.lock`, { recursive: true });
  utimesSync(`${file.place}.lock`, 0, 0);
  const living = `.arcade-2-${Date.now()}.part`;
  for (const name of [".arcade-1-1000.part", living]) writeFileSync(join(findProfileFolder(), name), "{");
  await new ProfileKeeper(file).save(addRopeMatch("random", "won"));
  expect(countMatches()).toBe(1);
  expect(readdirSync(findProfileFolder()).sort()).toEqual([living, "profile.json"]);
});

test("a profile that cannot be written is named once, and the match is played", () => {
  process.env.ARCADE_HOME = join(scratchFolder(), "a-file");
  writeFileSync(process.env.ARCADE_HOME, "mine");
  const { status, stderr } = arcade(ROPE, { input: PICKS });
  expect([status, stderr.match(/The profile in .*a-file.profile.json cannot be/g).length]).toEqual([0, 1]);
  expect(readFileSync(process.env.ARCADE_HOME, "utf8")).toBe("mine");
});

test("what nobody plays leaves no profile, and an export cannot replace it", () => {
  for (const line of ["rope --json", "race oval --alone --car a=finder --json", "records"]) arcade(line.split(" "));
  const file = new ProfileFile();
  expect(file.read()).toBeUndefined();
  arcade(ROPE, { input: PICKS });
  expect(arcade(["records", "--export", file.place]).stderr).toMatch(/would replace your profile/);
});
