import type { Driver } from "@arcade/play/race";
import { formatMoves, parseMoves, type Turn } from "@arcade/racetrack";

type List = Extract<Driver, { name: "list" }>;

/** The last line of a list whose car went out. To any other reader it is a comment. */
const OUT_LINE = "# out: its bot failed";

/** The list that drives a car as these turns did. */
export function listTurns(turns: readonly Turn[]): List {
  const moves = turns.filter(({ status }) => status !== "out").map(({ move }) => move);
  return { name: "list", moves, goesOut: moves.length < turns.length };
}

export function formatList({ moves, goesOut }: List): string {
  return formatMoves(moves) + (goesOut ? `${OUT_LINE}\n` : "");
}

export function parseList(bytes: Uint8Array): List {
  const moves = parseMoves(bytes);
  return { name: "list", moves, goesOut: new TextDecoder().decode(bytes).trimEnd().endsWith(OUT_LINE) };
}
