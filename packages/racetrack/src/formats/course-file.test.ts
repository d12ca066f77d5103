import { expect, test } from "vitest";
import { Race } from "../rules/race.js";
import { formatTrack } from "../rules/track.js";
import { solve } from "../solver/solve.js";
import { follower } from "../strategies/follower.js";
import { opponent } from "../strategies/levels.js";
import { Reviewer } from "../trial/review.js";
import { leaveAlone } from "../trial/time-trial.js";
import { recordRace, replayRace } from "./record.js";
import { decodeShareCode, encodeShareCode } from "./share-code.js";
import { checkTrack } from "./track-check.js";
import { parseTrack } from "./track-file.js";

const GRID = "S....#\nS##...\n###F.#\n";
const redraw = (characters) => GRID.replace(/./g, (cell) => characters["#.SF".indexOf(cell)]);
const OURS = "goal cells: *\na    #\nb##   \n###* #\n";

test.each([
  `3,6\n${GRID}`,
  `6\n3\n${redraw("X SG")}`,
  `dim: 3 6\n${redraw("x.sg")}`,
  `# a bend\ndiscount 1.0\nmaxCost 99\n---\n${redraw("@ sf")}`,
  OURS,
])("%j is the same track, also with a title, notes and CRLF", (text) => {
  expect(formatTrack(parseTrack(text))).toBe(OURS);
  const dressed = `\nA curve\n\n${text}\nDrive it -> fast\n`.replaceAll("\n", "\r\n");
  expect(checkTrack(dressed)).toEqual({ track: parseTrack(OURS), problems: [] });
});

test.each([
  ["wrong-size", 1, "2 rows of 6 cells, and the grid has 3 rows of 6", `2,6\n${GRID}`],
  ["wrong-size", 1, "4 rows", `4,6\n${GRID}`],
  ["wrong-size", 2, "6 rows of 3", `3\n6\n${redraw("X SG")}`],
  ["ragged", 3, "3 characters", "2,4\nS..F\n###"],
  ["special-surface", 3, "oil", "5\n1\nS o G"],
  ["special-surface", 3, "pothole", "5\n1\nS P G"],
  ["special-surface", 2, "ice", "dim: 1 5\ns.i.g"],
  ["special-surface", 1, "wind", "useErrorIsWind 1\n---\n@s f@"],
  ["bad-setting", 1, "no chance", "errorProbability 10\n---\n@s f@"],
  ["bad-setting", 1, "discounts", "discount 0.9\n---\n@s f@"],
  ["other-format", 2, '"?"', "1,5\nS.?.F"],
  ["no-cars", 2, '"S"', "1,5\n....F"],
])("%s in line %i: %s", (code, line, words, text) => {
  expect(checkTrack(text).problems).toMatchObject([{ code, line, message: expect.stringContaining(words) }]);
});

test("a header may leave out a last row of wall", () => {
  expect(formatTrack(parseTrack(`3,6\n${GRID}######`))).toBe(`${OURS}######\n`);
});

test.each(["3,7", "7\n3", "dim: 3 7", "Mine\n---", "goal cells: *"])(
  "%j may be the title of a track of ours",
  (title) => {
    const grid = "#######\n#Ss* v#\n#######\n";
    expect(formatTrack(parseTrack(`${title}\n\n${grid}`))).toBe(grid);
  },
);

test.each(["a\nv\n\n---\nfirst lesson", "3,5\n\n#####\n#F  #\n#####"])("%j is a track of ours", (text) => {
  expect(parseTrack(text).cars).toHaveLength(1);
});

test("nine start cells hold cars, and the others and the slip are kept for Barto's rules", () => {
  const track = parseTrack(`errorProbability 0.25\n---\n${"s".repeat(10)} f`);
  expect(track.cars.map(({ id }) => id).join("")).toBe("abcdefghi");
  expect(track).toMatchObject({ spareStarts: [{ x: 9, y: 0 }], slip: 0.25 });
});

test.each(["UP", "DOWN", "LEFT", "UP_RIGHT"])("a goal is won by a move %s", (move) => {
  expect(new Race(parseTrack("3,3\nFFF\nFSF\nFFF")).play(move).outcome).toBe("finish");
});

test("a course's track is solved, driven, reviewed, recorded and shared", () => {
  const track = leaveAlone(parseTrack(`3,6\n${GRID}`), "b");
  const { route } = solve(track);
  expect(route).toHaveLength(4);
  expect(new Reviewer(track).review(route)).toMatchObject({ outcome: "finish", best: 4, losses: [] });
  for (const strategy of [opponent("easy"), follower([{ x: 3, y: 2 }])]) {
    const race = new Race(track);
    while (!race.result) race.play(strategy(race));
    expect(replayRace(recordRace(race)).result).toMatchObject({ kind: "finish", winner: "b" });
  }
  expect(decodeShareCode(encodeShareCode({ track })).track).toEqual(track);
});
