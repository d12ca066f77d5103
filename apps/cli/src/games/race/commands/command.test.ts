import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade } from "../../../command/testing.js";
import { folderWith, SPRINT } from "../testing.js";

const race = (args, files = {}, input = "") =>
  arcade(["race", ...args.split(" ")], { cwd: folderWith({ "tracks/sprint.txt": SPRINT, ...files }), input });

test("the prompts ask for track, drivers and moves, ask again after a wrong answer, and offer another race", () => {
  const { stdout, status } = race("--plain", {}, "99\n1\n2\n1\n6\nfaster\n6\n6\n1\n10\n");
  expect(stdout).toMatch(/Which track\?[\s\S]*"99" is not one[\s\S]*Who drives car a\?[\s\S]*Who drives car b\?/);
  expect(stdout).toMatch(/# a {4}> #[\s\S]*"faster" is not a move[\s\S]*Car a wins in 3 moves![\s\S]*Play again\?/);
  expect(stdout).toMatch(/You left the race\.\n$/);
  expect(status).toBe(0);
});

test("a car named X may race, with a warning", () => {
  const { stdout, stderr } = race("x.txt --json --car X=finder", { "x.txt": "#X >#" });
  expect(JSON.parse(stdout).winner).toBe("X");
  expect(stderr).toContain("car X looks like a crash");
});

test("the end of input quits cleanly", () => {
  expect(race("--plain", {}, "1\n")).toMatchObject({ status: 0, stderr: "" });
});

test("a move list is found by its name, and a car without a strategy stands still", () => {
  const { stdout } = race("sprint --json --car b=list", { "follower/sprint_b.TXT": "RIGHT" });
  expect(JSON.parse(stdout)).toEqual({
    result: "finish",
    winner: "b",
    turns: 6,
    cars: [
      { id: "a", x: 1, y: 1, crashed: false },
      { id: "b", x: 7, y: 2, crashed: false },
    ],
  });
});

test("where the usual file is missing, the files that fit are offered", () => {
  const files = { "moves/quick.txt": "6\n6\n6", "moves/corners.txt": "3,1" };
  const { stdout } = race("tracks/sprint.txt --car a=list --car b=still", files, "1\n");
  expect(stdout).toMatch(/There is no sprint-car-a\.txt.*\n +1 +quick\.txt.*\nNumber[\s\S]*Car a wins/);
});

test("a user's track hides a bundled one, and a bad one hides nothing", () => {
  const { stdout } = race("tracks --json", { "tracks/oval.txt": SPRINT, "tracks/bad.txt": "" });
  const tracks = JSON.parse(stdout);
  expect(tracks.filter(({ name }) => name === "oval")).toMatchObject([{ width: 10 }]);
  expect(tracks.filter(({ error }) => error)).toMatchObject([{ name: "bad" }]);
  expect(tracks.length).toBeGreaterThan(6);
});

test("solve writes its route as a move list, and exits with 1 when there is none", () => {
  const cwd = folderWith({ "open.txt": "#a  >#", "shut.txt": "#a #>#" });
  expect(arcade(["race", "solve", "open.txt", "--out", "best.txt"], { cwd }).stdout).toContain("needs 2 moves");
  expect(readFileSync(join(cwd, "best.txt"), "utf8")).toMatch(/^\w*RIGHT\n\w*RIGHT\n$/);
  const shut = arcade(["race", "solve", "shut.txt", "--json"], { cwd });
  expect([shut.status, JSON.parse(shut.stdout).moves]).toEqual([1, null]);
});

test.each([
  ["solve nowhere", /no file or track "nowhere".*sprint/],
  ["sprint --car z=finder", /no car "z": use a, b/],
  ["sprint --car a=list:typo.txt", /typo\.txt: line 2 is not a move/],
  ["sprint --json --car a=follow", /put sprint_points\.txt in moves/],
])("race %s is refused with its cause", (args, cause) => {
  const { status, stdout, stderr } = race(args, { "typo.txt": "UP\nOP" });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(cause);
});

test.each([
  ["", "Car a's list is empty."],
  ["RIGHT\nLEFT", "Car a's list ran out at move 3."],
  ["DOWN_RIGHT", "Car a crashed: its list ran out at move 2."],
])("the end of the list %j is told", (list, news) => {
  expect(race("sprint --json --car a=list:short.txt", { "short.txt": list }).stderr).toBe(`${news}\n`);
});

test("what solve prints is a move list", () => {
  const { stdout } = race("solve needle");
  const [, moves] = /needs (\d+) moves/.exec(stdout);
  const replay = race("needle --json --car a=list:printed.txt", { "printed.txt": stdout });
  expect(JSON.parse(replay.stdout)).toMatchObject({ result: "finish", turns: Number(moves) });
});

test("line by line there are hints too, and the best possible", () => {
  const { stdout } = race("sprint --plain --car a=user --car b=still", {}, "5\nh\n6\n6\n6\n");
  expect(stdout).toMatch(/Hint: \d [\w-]+, 3 moves left[\s\S]*wins in 4 moves!\n4 moves; the best possible is 3/);
});

test("a race that was saved as won at the first crossing of a circuit still replays, move for move", () => {
  const files = { "tracks/ring.txt": "#######\n# a>  #\n# ### #\n#     #\n#######", "moves/ring-car-a.txt": "RIGHT\n" };
  const { stdout, stderr, status } = race("ring --json --car a=list", files);
  expect([status, JSON.parse(stdout).cars]).toMatchObject([0, [{ x: 6, y: 1 }]]);
  expect(stderr).toMatch(/The lap begins at the line\.\nCar a's list ran out at move 2\./);
});

test("a bundled track's path serves as one, and a user's list comes before its own", () => {
  const { path } = JSON.parse(race("tracks --json").stdout).find(({ name }) => name === "oval");
  expect(race(`check ${path}`).status).toBe(0);
  const winner = (files) => JSON.parse(race(`${path} --json --car a=list --car b=follow`, files).stdout).winner;
  expect(JSON.parse(race(`${path} --json --car a=list`).stdout)).toMatchObject({ result: "finish", winner: "a" });
  expect(winner({ "moves/oval-car-a.txt": "NONE" })).toBe("b");
});
