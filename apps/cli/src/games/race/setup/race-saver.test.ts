import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseTrack, Race } from "@arcade/racetrack";
import { expect, test } from "vitest";
import { posixTest } from "../../../../../../tools/config/posix-test.js";
import { ARCADE, arcade } from "../../../command/testing.js";
import { folderWith, SPRINT } from "../testing.js";
import { RaceSaver } from "./race-saver.js";

const race = (cwd, args, input = "") => arcade(["race", ...args.split(" ")], { cwd, input });
const read = (...path) => readFileSync(join(...path), "utf8");

test.each([
  ["finish", "--car a=still --car b=finder", ""],
  ["survivor", "--car a=finder --car b=user", "5\n2\n"],
  ["survivor", "--car a=bot:quits.mjs --car b=finder", ""],
  ["none", "--car a=still --car b=still", ""],
])("a saved race with the result %s replays to the same end", (result, cars, input) => {
  const quits = 'export default (race) => (race.round < 2 ? "(1, 0)" : null);';
  const cwd = folderWith({ "sprint.txt": SPRINT, "quits.mjs": quits });
  const { stdout, stderr } = race(cwd, `sprint.txt --json --save out ${cars}`, input);
  const replay = race(cwd, /arcade race (.*)/.exec(stderr)[1].concat(" --json"));
  expect(JSON.parse(stdout).result).toBe(result);
  expect(replay.stdout).toBe(stdout);
});

test("cars that a file name cannot tell apart, or cannot hold, get lists of their own", () => {
  const cwd = folderWith({ "odd.txt": "#a     >#\n#A     >#\n#/     >#\n" });
  const { stdout } = race(cwd, "odd.txt --json --save out --car A=finder --car /=finder");
  expect(readdirSync(join(cwd, "out/moves")).sort()).toEqual(["odd-car-%2F.txt", "odd-car-%41.txt", "odd-car-a.txt"]);
  expect(race(cwd, "odd --dir out --json --car a=list --car A=list --car /=list").stdout).toBe(stdout);
});

test("a file that says something else is kept, and the race is saved under another name", () => {
  const cwd = folderWith({ "tracks/sprint.txt": SPRINT, "moves/sprint-car-b.txt": "UP\n" });
  const { stderr } = race(cwd, "sprint --plain --save . --car a=user --car b=still", "6\n10\n");
  expect(stderr).toMatch(/sprint-car-b\.txt holds something else[\s\S]*so far[\s\S]*sprint-2\.txt/);
  expect(read(cwd, "moves/sprint-car-b.txt")).toBe("UP\n");
  expect(read(cwd, "moves/sprint-2-car-a.txt")).toBe("RIGHT\n");
});

test("moves that were taken back are not saved, and a track that is there already keeps its title", async () => {
  const dir = folderWith({ "tracks/sprint.txt": `Sprint\n\n${SPRINT}` });
  const session = new Race(parseTrack(SPRINT));
  await new RaceSaver(dir, () => {}).record("sprint", session, async () => {
    session.play("UP");
    session.undo();
    session.play("RIGHT");
  });
  expect(read(dir, "moves/sprint-car-a.txt")).toBe("RIGHT\n");
  expect(read(dir, "tracks/sprint.txt")).toMatch(/^Sprint/);
});

test("a folder that cannot be written to is refused before the race", () => {
  const refusal = race(folderWith({ "sprint.txt": SPRINT }), "sprint.txt --save sprint.txt");
  expect(refusal).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("cannot write sprint.txt") });
});

posixTest("Ctrl-C saves the race so far", async () => {
  const cwd = folderWith({ "sprint.txt": SPRINT });
  const args = "race sprint.txt --save out --car a=finder --car b=user".split(" ");
  const child = spawn(process.execPath, [ARCADE, ...args], { cwd });
  child.stdout.on("data", (text) => text.includes("Move of car b") && child.kill("SIGINT"));
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(read(cwd, "out/moves/sprint-car-a.txt")).toMatch(/^\w*RIGHT\n$/);
});
