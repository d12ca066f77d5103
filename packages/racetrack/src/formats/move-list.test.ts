import { expect, test } from "vitest";
import { MOVES } from "../rules/nine-moves.js";
import { formatMoves, parseMoves } from "./move-list.js";

test("a move may be a name in any case, a digit or an acceleration", () => {
  expect(parseMoves("UP_LEFT\nup-left\n\n  Up Left \n7\n-1 -1")).toEqual(Array(5).fill("UP_LEFT"));
  expect(parseMoves("no acceleration\n0 0\n5")).toEqual(Array(3).fill("NONE"));
});

test("a written list reads back the same", () => {
  expect(parseMoves(formatMoves(MOVES))).toEqual(MOVES);
});

test("a list may outlast the longest race, and a longer one is refused where it passes the limit", () => {
  const longest = "NONE\n".repeat(1_100_000);
  expect(parseMoves(longest)).toHaveLength(1_100_000);
  expect(() => parseMoves(`${longest}UP\nUP\n`)).toThrow(
    expect.objectContaining({ code: "too-large", line: 1_100_001 }),
  );
});

test("a line that is no move is refused with its number and its text", () => {
  expect(() => parseMoves("UP\n\nDWON")).toThrow('line 3 is not a move: "DWON"');
});

test.each([
  "[RIGHT, UP_LEFT, NONE]",
  '[\n  "RIGHT",\n  "UP_LEFT",\n  "NONE"\n]',
  "right; up left; no acceleration",
  "RIGHT UP_LEFT\nNONE",
  "(1, 0)\n(-1, -1)\n(0, 0)",
  "Sprint\nRIGHT\nUpLeft\nNONE",
  "Left lane, second try\n=====\n\n6\n7\n5",
  "# start\nRIGHT # go\n\n# bend\nUP_LEFT\nNONE",
  "move\nRIGHT\nUP_LEFT\nNONE",
  "turn,move,note\n1,6,go\n2,7,\n3,5,left alone",
  '{"car":"a","moves":3,"route":["RIGHT","UP_LEFT","NONE"],"states":9,"ms":1}',
])("%j is three moves", (text) => expect(parseMoves(text)).toEqual(["RIGHT", "UP_LEFT", "NONE"]));

test("in what `race solve` prints, a space is always between two moves", () => {
  const title = "Car a needs 4 moves on mine (1,200 states, 3 ms).";
  expect(parseMoves(`${title}\nUP UP\nDOWN RIGHT\n`)).toEqual(["UP", "UP", "DOWN", "RIGHT"]);
});

test("without that title, two names that might be one are not guessed at", () => {
  expect(() => parseMoves("UP UP\nDOWN RIGHT")).toThrow(/line 2 .* two ways/);
});

test.each([
  "RIGTH",
  "Rigth",
  "up-lfet",
  "FORWARD",
  "10",
  "2 0",
  "UP DWON",
  "UP (fast)",
  "1. UP",
  "6 6 6",
  "Start: UP",
  "Direction.UP",
])("a first line %j is refused, and not dropped as a title", (line) =>
  expect(() => parseMoves(`${line}\nUP`)).toThrow(expect.objectContaining({ code: "bad-move", line: 1 })),
);

test.each(["My best lap\n", "#####\n#a >#\n#####"])("%j is refused, and not read as an empty list", (text) => {
  expect(() => parseMoves(text)).toThrow("line 1 is not a move");
});

test.each(["dy,dx", "# y x"])("the header %j puts y first", (header) => {
  expect(parseMoves(`${header}\n0,1\n-1 0\nLEFT\n`)).toEqual(["RIGHT", "UP", "LEFT"]);
});
