import { expect, test } from "vitest";
import { MOVES } from "./move.js";
import { formatMoves, parseMoves } from "./move-list.js";

test("a move may be a name in any case, a digit or an acceleration", () => {
  expect(parseMoves("UP_LEFT\nup-left\n\n  Up Left \n7\n-1 -1")).toEqual(Array(5).fill("UP_LEFT"));
  expect(parseMoves("no acceleration\n0 0\n5")).toEqual(Array(3).fill("NONE"));
});

test("a written list reads back the same", () => {
  expect(parseMoves(formatMoves(MOVES))).toEqual(MOVES);
});

test("a line that is no move is refused with its number and its text", () => {
  expect(() => parseMoves("UP\n\nDWON")).toThrow('line 3 is not a move: "DWON"');
});
