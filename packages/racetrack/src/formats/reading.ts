import type { Track } from "../rules/track.js";
import { type Problem, TrackError } from "./problem.js";

/** The longest side, in cells. */
export const MAX_SIDE = 4096;

export const ARROW = /[><v^]/;

/** As much of a track as could be read, and what is wrong with it. */
export interface Reading {
  readonly track: Track;
  /** The line of the file that holds row 0. */
  readonly firstLine: number;
  readonly problems: readonly Problem[];
}

/** The lines above the first that is surely a row of one of our own grids, and so no title or header. */
export function listPreface(lines: readonly string[]): readonly string[] {
  const end = lines.findIndex((line) => /^##+ *$/.test(line) || (/[><^]/.test(line) && !/\p{L}{4}/u.test(line)));
  return end < 0 ? lines : lines.slice(0, end);
}

export function checkSides(width: number, height: number, line: number): void {
  if (Math.max(width, height) <= MAX_SIDE) return;
  const message = `the track from line ${line} on is ${width} x ${height}, and a side may be 4,096 at most: draw it smaller`;
  throw new TrackError({ code: "too-large", line, column: 1, message });
}
