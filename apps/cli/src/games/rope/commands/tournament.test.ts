import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade, scratchFolder } from "../../../command/testing.js";
import { formatPairs } from "./tournament-table.js";

function withCoach(source) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "mine.mjs"), source);
  return { cwd };
}

test("the table fits 80 columns with long names and large counts", () => {
  const [a, b, c] = ["a", "b", "c"].map((letter) => letter.repeat(40));
  const pair = (a, b) => ({ a, b, wins: 100_000, losses: 0, draws: 0 });
  const lines = formatPairs(
    [pair(a, b), pair(c, a), pair(b, c)],
    [a, b, c].map((name) => ({ name, bot: name })),
  ).split("\n");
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

test("equal coaches of a class come out equal, whoever is named first", () => {
  const source = "export default () => [1, 2, 3];";
  const folder = withCoach(source);
  writeFileSync(join(folder.cwd, "twin.mjs"), source);
  const run = arcade("rope tournament . --matches 2 --seed 1 --json".split(" "), folder);
  expect(JSON.parse(run.stdout).pairs).toMatchObject([{ wins: 1, losses: 1 }]);
});

test("a coach that fails loses, and one that only ever fails wins nothing", () => {
  const folder = withCoach("export default () => [1, 1, 2];");
  writeFileSync(join(folder.cwd, "typo.mjs"), "\nexport default (;");
  const run = arcade("rope tournament . random --matches 2 --save logs --json".split(" "), folder);
  expect(JSON.parse(run.stdout).standings).toMatchObject([
    { rank: 1, name: "random", wins: 4, faults: 0 },
    { rank: 2, name: "mine", wins: 0, message: expect.stringMatching(/--coach1 mine.mjs.*returned \[ 1, 1, 2 \]/) },
    { rank: 2, name: "typo", wins: 0, message: expect.stringMatching(/typo.mjs:2: .*syntax error/) },
  ]);
  expect(readdirSync(join(folder.cwd, "logs"))).toEqual(["mine-vs-random", "random-vs-mine"]);
});

test("a coach that is late three times running is not waited for again", () => {
  const folder = withCoach('export default () => { console.error("asked"); for (;;); };');
  const run = arcade(
    "rope tournament --coaches mine.mjs,random --matches 9 --time-limit 0.2 --json".split(" "),
    folder,
  );
  expect(JSON.parse(run.stdout).pairs).toMatchObject([{ wins: 0, losses: 9 }]);
  expect(run.stderr.split("asked").length - 1).toBeLessThanOrEqual(3);
});

test("a match in threads takes a user's coach and writes a ShiViz file", () => {
  const folder = withCoach("export default () => [3, 4, 5];");
  arcade(["rope", "--mode", "monitors", "--coach1", "mine.mjs", "--shiviz", "run.txt", "--json"], folder);
  const text = readFileSync(join(folder.cwd, "run.txt"), "utf8");
  expect(text).toContain("declareMatchWinner");
  expect(text).not.toContain("contestant-1-1");
});
