import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade } from "../../../command/testing.js";
import { folderWith, SPRINT } from "../testing.js";

const FILES = {
  "sprint.txt": SPRINT,
  "=1+1.txt": "5\n6\n6\n6\n",
  "class/crash.txt": "UP\n",
  "class/letter.docx": "Dear all,\nno moves today\n",
  "class/old.csv": "file,outcome\n",
};

test("a class is reviewed file by file, into a CSV in which no name is a formula", () => {
  const cwd = folderWith(FILES);
  const { status, stdout } = arcade("race review sprint.txt =1+1.txt class --csv class/old.csv --json".split(" "), {
    cwd,
  });
  const { runs } = JSON.parse(stdout);
  expect([status, ...runs.map(({ outcome }) => outcome)]).toEqual([1, "finish", "crash", "unreadable"]);
  expect(runs[0]).toMatchObject({ moves: 4, best: 3, losses: [{ move: 1, cost: 1, better: "RIGHT" }] });
  expect(readFileSync(join(cwd, "class/old.csv"), "utf8")).toContain("\n'=1+1.txt,finish,4,3,1,gold,");
});

test("the saved list of a car whose bot failed says so", () => {
  const cwd = folderWith({ ...FILES, "out.txt": "RIGHT\n# out: its bot failed\n" });
  const { status, stdout } = arcade(["race", "review", "sprint.txt", "out.txt"], { cwd });
  expect([status, stdout]).toEqual([1, "out.txt\n  Out after 1 move: its bot failed.\n"]);
});

test("the CSV cannot replace a file that is reviewed", () => {
  const cwd = folderWith(FILES);
  expect(arcade("race review sprint.txt class --csv class/crash.txt".split(" "), { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "class/crash.txt"), "utf8")).toBe("UP\n");
});

test("line by line, trying again from a loss and a hint are both practice", () => {
  const cwd = folderWith(FILES);
  const lines = ["5 6 6 6", "4 1 6 6 6", "1 h 6 6 6"].join(" ").replaceAll(" ", "\n");
  const { stdout } = arcade(["race", "sprint.txt", "--alone"], { cwd, input: lines });
  expect(stdout).toMatch(
    /Move 1: coast cost 1 move; right was better.\nGold![\s\S]*not one lost.\nPractice[\s\S]*not one lost.\nPractice/,
  );
  expect(JSON.parse(arcade(["records", "--json"]).stdout).race).toEqual([
    { track: "sprint", car: "a", moves: 4, best: 3, medal: "gold" },
  ]);
});

test("a daily track is found by its date, and a bad date is named", () => {
  const { turns, best, medal } = JSON.parse(arcade("race daily-2027-01-15 --car a=finder --json".split(" ")).stdout);
  expect([best, medal]).toEqual([turns, "perfect"]);
  expect(arcade(["race", "check", "daily-2027-02-30"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is no date/),
  });
});
