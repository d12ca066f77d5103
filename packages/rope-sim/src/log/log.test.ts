import { expect, test } from "vitest";
import { playMatch } from "../match/match.js";
import { describeGame, describeMatch, formatLog, formatRecord } from "./log.js";

const { events } = await playMatch({ seed: 7, coaches: ["random", "strongest"] });
const lines = formatLog(events).trimEnd().split("\n");

test("the row that starts a trial shows six standing, under the header's columns", () => {
  expect([lines[3], lines.find((line) => line.startsWith("WTC"))]).toEqual([
    "Sta  Stat Sta SG Sta SG Sta SG Sta SG Sta SG  Stat Sta SG Sta SG Sta SG Sta SG Sta SG 3 2 1 . 1 2 3 NB PS",
    "WTC  WHTL SIP 14 STB 15 SIP 15 STB 12 SIP 11  WHTL SIP 11 STB 11 STB 10 SIP 18 SIP 18 1 5 3 . 4 1 5  1  0",
  ]);
});

test("each row changes the state of exactly one entity", () => {
  const rows = lines.filter((line) => /^[A-Z]{3} {2}[A-Z]{4}/.test(line)).map((line) => line.match(/[A-Z]+/g));
  const changes = rows
    .slice(1)
    .map((row, index) => row.filter((state, column) => state !== rows[index][column]).length);
  expect(new Set(changes)).toEqual(new Set([1]));
});

test("a record is whole lines, and the last holds the version, the seed and the settings", () => {
  for (const event of events) expect(formatRecord(event)).toMatch(/(^|\n)$/);
  expect(lines.at(-1)).toMatch(/^arcade-rope-log version=1 seed=7 games=3 .*recovery=1$/);
});

test("results are worded as the course words them", () => {
  expect(describeGame({ winner: 1, by: "knock-out", trials: 1 }, 2)).toBe(
    "Game 2 was won by team 1 by knock out in 1 trial.",
  );
  expect(describeGame({ winner: 2, by: "points" }, 1)).toBe("Game 1 was won by team 2 by points.");
  expect(describeGame({ winner: null }, 3)).toBe("Game 3 was a draw.");
  expect(describeMatch({ winner: 2, score: [1, 2] })).toBe("Match was won by team 2 (1-2).");
  expect(describeMatch({ winner: null, score: [1, 1] })).toBe("Match was a draw.");
});
