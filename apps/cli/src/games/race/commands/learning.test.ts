import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade } from "../../../command/testing.js";
import { folderWith } from "../testing.js";

const STRAIGHTS = "errorProbability 0.2\n---\ns f@\n@@@@\nsf@@\n";

test("a course's track is solved by Barto's rules, with its own slip unless another is given", () => {
  const cwd = folderWith({ "tracks/two.racetrack": STRAIGHTS });
  const solve = (...flags) => arcade(["race", "solve", "two", "--json", ...flags], { cwd });
  expect(JSON.parse(solve("--rules", "barto").stdout)).toMatchObject({ expected: 1.75, slip: 0.2 });
  expect(solve("--rules", "barto", "--slip", "1")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("null"),
  });
  expect(solve("--slip", "0.5")).toMatchObject({ status: 2, stderr: expect.stringContaining("--rules barto") });
});

test("an episode's record names the command that plays it, also from a start cell with no car", () => {
  const cwd = folderWith({ "wide.txt": `2,40\n${"F".repeat(40)}\n${"S".repeat(40)}` });
  const requests = [
    { do: "reset", seed: 1 },
    { do: "step", action: "up?" },
    { do: "step", action: "UP" },
    { do: "record", file: "run.txt" },
  ];
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const { stdout } = arcade(["race", "env", "wide.txt", "--rules", "barto", "--slip", "0"], { cwd, input });
  const [start, refusal, end] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(start.info.x).toBeGreaterThan(8);
  expect([refusal.error, end.terminated]).toEqual([expect.stringContaining("UP_LEFT"), true]);
  const [, command] = /^# To watch: arcade (.*)/.exec(readFileSync(join(cwd, "run.txt"), "utf8"));
  const race = JSON.parse(arcade([...command.replaceAll("'", "").split(" "), "--json"], { cwd }).stdout);
  expect(race).toMatchObject({ result: "finish", cars: [{ x: start.info.x, y: 0 }] });
});

test.for([
  ["finishes", ["RIGHT", "DOWN"], undefined],
  ["is cut short", ["RIGHT"], "after 1 move the game lets the car coast on"],
  ["has a crash", ["UP", "RIGHT", "DOWN"], "leaves out 1 move."],
  ["grazes the goal", ["RIGHT", "DOWN_RIGHT"], "grazed goal"],
])("the record of an episode that %s tells what the game will not show", ([, moves, told]) => {
  const cwd = folderWith({ "graze.txt": "2,6\nS.....\n..F..." });
  const steps = moves.map((action) => ({ do: "step", action }));
  const requests = [{ do: "reset" }, ...steps, { do: "record", file: "run.txt" }];
  const input = requests.map((request) => JSON.stringify(request)).join("\n");
  const { stdout } = arcade(["race", "env", "graze.txt", "--rules", "barto", "--slip", "0"], { cwd, input });
  const { warning } = JSON.parse(stdout.trim().split("\n").at(-1));
  expect(warning).toEqual(told && expect.stringContaining(told));
  const comments = readFileSync(join(cwd, "run.txt"), "utf8").match(/^#.*/gm);
  expect(comments.slice(1)).toEqual(told ? [`# ${warning}`] : []);
});
