import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { findProgram } from "../../../../tools/config/find-program.js";
import { arcade, scratchFolder } from "../command/testing.js";
import { textWidth } from "../terminal/text.js";
import { listEntrants } from "./entrants.js";
import { meanInterval, wilsonInterval } from "./intervals.js";
import { playAll } from "./play-all.js";
import { formatStandings, rank } from "./standings.js";

function folderOf(files) {
  const cwd = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  return cwd;
}

const run = (line, cwd) => arcade(line.split(" "), { cwd });

test("a class's folder gives each person's bot once, under a name of its own", () => {
  const paths = "ada/bot.py ada/util.py bob/src/Driver.java cy.mjs cy.py hard.py __MACOSX/ada/bot.py marks.csv";
  const cwd = folderOf(Object.fromEntries(paths.split(" ").map((path) => [join("class", path), ""])));
  const entrants = listEntrants([join(cwd, "class"), join(cwd, "class/cy.py"), "hard"], ["hard"]);
  expect(entrants.map(({ name }) => name).join(" ")).toBe("ada/bot bob/src/Driver cy.mjs cy.py class/hard hard");
});

test("files of one name are told apart by their folders, and a missing one is refused", () => {
  const cwd = folderOf({ "a/src/bot.py": "", "b/src/bot.py": "", "c/solo.py": "" });
  const list = (...paths) =>
    listEntrants(
      paths.map((path) => join(cwd, path)),
      [],
    ).map(({ name }) => name);
  expect(list("a/src/bot.py", "b/src/bot.py", "c/solo.py")).toEqual(["a/src/bot", "b/src/bot", "solo"]);
  expect(() => list("absent.py")).toThrow(/absent.py: there is no such file/);
});

test("fixtures share the cores, and those with one need keep their order", async () => {
  const story = [];
  const fixture = (label, ...needs) => ({
    label,
    needs,
    async play() {
      story.push(`+${label}`);
      await setImmediate();
      story.push(`-${label}`);
      return label;
    },
  });
  const fixtures = [fixture("a", 1), fixture("b", 1, 2), fixture("c", 2), fixture("d"), fixture("e")];
  expect((await playAll(fixtures, 2)).join("")).toBe("abcde");
  expect(story.slice(0, 3)).toEqual(["+a", "+d", "-a"]);
  expect(story.filter((step) => /[abc]/.test(step)).join("")).toBe("+a-a+b-b+c-c");
});

test("the intervals are Wilson's and Student's", () => {
  const rounded = (ends) => ends.map((end) => end.toFixed(2));
  expect(wilsonInterval(50, 100).map((end) => end.toFixed(4))).toEqual(["0.4038", "0.5962"]);
  expect(wilsonInterval(0, 10).map((end) => end.toFixed(4))).toEqual(["0.0000", "0.2775"]);
  expect(rounded(meanInterval([1, 2, 3, 4, 5, 6], 1, 6))).toEqual(["3.50", "1.54", "5.46"]);
  expect(meanInterval([2], 1, 6)).toEqual([2, 1, 6]);
});

test("equals share a rank, and a ranking fits 80 columns whatever the names", () => {
  const rows = [1, 2, 2].map((score) => ({ name: "李".repeat(60), score, faults: 0 }));
  const standings = rank(rows, (a, b) => b.score - a.score);
  expect(standings.map((row) => row.rank)).toEqual([1, 1, 3]);
  const lines = formatStandings(standings, { score: (row) => row.score }).split("\n");
  expect(new Set(lines.map(textWidth))).toEqual(new Set([78]));
});

test("a race tournament tells the four outcomes apart, and its saved runs review alike", () => {
  const cwd = folderOf({ "class/=wall.mjs": 'export default () => "UP";', "class/typo.mjs": "export default (;" });
  const line = "race tournament class still perfect --tracks oval --max-rounds 99 --save runs --csv marks.csv --json";
  const { runs, standings } = JSON.parse(run(line, cwd).stdout);
  expect(runs.map(({ outcome }) => outcome)).toEqual(["crash", "fault", "unfinished", "finish"]);
  expect(standings[0]).toMatchObject({ rank: 1, name: "perfect", finished: 1, moves: runs[3].best });
  expect(readFileSync(join(cwd, "marks.csv"), "utf8")).toContain("2,'=wall,0,");
  const reviewed = JSON.parse(
    run("race review runs/oval.txt runs/oval/perfect.txt runs/oval/wall.txt --json", cwd).stdout,
  );
  expect(reviewed.runs).toMatchObject([runs[3], runs[0]].map(({ outcome, moves }) => ({ outcome, moves })));
  expect(run(line, cwd).stderr).toMatch(/--save runs: the folder holds files already/);
});

test("a racer that is silent on the first two tracks is not waited for on the rest", () => {
  const cwd = folderOf({ "hangs.mjs": "export default () => { for (;;); };" });
  const { runs } = JSON.parse(run("race tournament . --time-limit 0.05 --json", cwd).stdout);
  expect(runs.map(({ outcome }) => outcome)).toEqual(Array(7).fill("fault"));
  expect(runs.map(({ message }) => message.includes("was not started"))).toEqual([
    false,
    false,
    ...Array(5).fill(true),
  ]);
});

test.skipIf(!findProgram(["python3"], "The tests of Python bots"))(
  "helper modules do not enter, and one student's random.py is not what another imports",
  () => {
    const bot = (head, answer) =>
      `import sys\n${head}\nfor line in sys.stdin:\n  if '"turn"' in line: print(${answer}, flush=True)`;
    const cwd = folderOf({
      "random.py": bot("", "'nonsense'"),
      "eve.py": bot("import random, utils", "random.choice(utils.MOVES)"),
      "utils.py": "import random\nMOVES = ['UP']",
      "bob/driver.py": bot("from geometry import MOVE", "MOVE"),
      "bob/geometry.py": "MOVE = 'UP'",
    });
    const { runs } = JSON.parse(run("race tournament . --tracks oval --time-limit 0 --json", cwd).stdout);
    expect(runs.map(({ name, outcome }) => `${name} ${outcome}`)).toEqual([
      "bob/driver crash",
      "eve crash",
      "random fault",
    ]);
  },
);

test("in Agar everyone has each seat of a seed, so equal bots come out equal", () => {
  const bot = "export default () => ({ dx: 30, dy: 10 });";
  const cwd = folderOf({ "a.mjs": bot, "b.mjs": bot });
  const { standings } = JSON.parse(
    run("agar tournament . --matches 2 --seconds 5 --seed 1 --save out --json", cwd).stdout,
  );
  expect(standings).toMatchObject(Array(2).fill({ rank: 1, meanPlace: 1.5, wins: 1, faults: 0 }));
  expect(standings[0].meanSize).toBe(standings[1].meanSize);
  expect(run("agar replay out/match-2.replay --json", cwd).status).toBe(0);
});
