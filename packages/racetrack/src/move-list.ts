import { accelerationOf, digitOf, MOVES, type Move } from "./move.js";
import { TrackError } from "./problem.js";
import { entriesOf, quote, type Source } from "./text.js";

const SPELLINGS: ReadonlyMap<string, Move> = new Map([
  ["NO_ACCELERATION", "NONE"],
  ...MOVES.flatMap((move): [string, Move][] => {
    const { x, y } = accelerationOf(move);
    return [move, `${digitOf(move)}`, `${x}_${y}`].map((spelling) => [spelling, move]);
  }),
]);

/** The move that a name (`UP_LEFT`, `up-left`), a keypad digit (`7`) or an acceleration (`-1 -1`) stands for, if any. */
export function moveNamed(text: string): Move | null {
  const spelling = text
    .trim()
    .toUpperCase()
    .replace(/\s+/g, " ")
    .replace(/\+(?=1)/g, "")
    .replace(/(?<=\d) ?[,;] ?| |(?<=[A-Z])-/g, "_");
  return SPELLINGS.get(spelling) ?? null;
}

/** Reads a move list, one move a line. Throws a `TrackError` at the first line that is no move. */
export function parseMoves(source: Source): Move[] {
  return entriesOf(source).map(({ text, value, line, column }) => {
    const move = moveNamed(value);
    if (move) return move;
    const message = `line ${line} is not a move: ${quote(text)}; write a name such as UP_LEFT or NONE, or a digit from 1 to 9`;
    throw new TrackError({ code: "bad-move", line, column, message });
  });
}

/** The text of a move list, which `parseMoves` reads back. */
export function formatMoves(moves: readonly Move[]): string {
  return moves.map((move) => `${move}\n`).join("");
}
