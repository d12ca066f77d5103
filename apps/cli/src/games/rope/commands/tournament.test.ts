import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade, scratchFolder } from "../../../command/testing.js";
import { formatTournament, wilsonInterval } from "./tournament-table.js";

function withCoach(source) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "mine.mjs"), source);
  return { cwd };
}

test("the interval is Wilson's", () => {
  expect(wilsonInterval(50, 100).map((end) => end.toFixed(4))).toEqual(["0.4038", "0.5962"]);
  expect(wilsonInterval(0, 10).map((end) => end.toFixed(4))).toEqual(["0.0000", "0.2775"]);
});

test("the table fits 80 columns with long names and large counts", () => {
  const [a, b, c] = ["a", "b", "c"].map((letter) => letter.repeat(40));
  const pair = (a, b) => ({ a, b, wins: 100_000, losses: 0, draws: 0 });
  const lines = formatTournament([pair(a, b), pair(c, a), pair(b, c)]).split("\n");
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(80);
});

test("a user's coach plays each side for half of a tournament, and its console stays out of the JSON", () => {
  const folder = withCoach(
    "export default (view) => { if (view.game * view.trial === 1) console.log(view.side); return [1, 2, 3]; };",
  );
  const run = arcade(
    ["rope", "tournament", "--coaches", "mine.mjs,lookahead", "--matches", "4", "--seed", "1", "--json"],
    folder,
  );
  expect(run.stderr).toBe("1\n1\n2\n2\n");
  expect(JSON.parse(run.stdout).pairs).toEqual([{ a: "mine.mjs", b: "lookahead", wins: 0, losses: 4, draws: 0 }]);
});

test.each([
  ["absent.mjs", "", 2, /cannot read absent.mjs: there is no such file/],
  ["mine.mjs", "\nexport default (;", 2, /mine.mjs:2: .*syntax error/],
  ["mine.mjs", "export const pick = 1;", 2, /mine.mjs has no function as its default export/],
  ["mine.mjs", "export default () => [1, 1, 2];", 1, /returned \[ 1, 1, 2 \].*--coach1 mine.mjs/],
])("a faulty coach is named: %s holding %j", (file, source, status, message) => {
  const run = arcade(["rope", "tournament", "--coaches", `${file},random`], withCoach(source));
  expect([run.status, run.stderr]).toEqual([status, expect.stringMatching(message)]);
});

test("a match in threads takes a user's coach and writes a ShiViz file", () => {
  const folder = withCoach("export default () => [3, 4, 5];");
  arcade(["rope", "--mode", "monitors", "--coach1", "mine.mjs", "--shiviz", "run.txt", "--json"], folder);
  const text = readFileSync(join(folder.cwd, "run.txt"), "utf8");
  expect(text).toContain("declareMatchWinner");
  expect(text).not.toContain("contestant-1-1");
});
