import type { Point } from "./move.js";
import { TrackError } from "./problem.js";
import { type Entry, entriesOf, quote, type Source } from "./text.js";
import { Cell, cellAt, type Grid } from "./track.js";

/** Programs that export numbers may write 24 as 24.0 or 2.4e+01. */
const NUMBER = String.raw`([-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?)`;

/** Matches a line whose runs of spaces are cut to one. */
const POINT = new RegExp(`^[([]? ?(?:x ?[:=] ?)?${NUMBER}(?: ?[,;] ?| )(?:y ?[:=] ?)?${NUMBER} ?[)\\]]?$`, "i");

/** A spreadsheet's column names. */
const HEADER = /^x(?: ?[,;] ?| )y$/i;

/** Reads the points that a follower is to cross on `track`, one a line. Throws a `TrackError` at the first bad one. */
export function parsePoints(source: Source, track: Grid): Point[] {
  const entries = entriesOf(source);
  if (entries.length > 0 && HEADER.test(entries[0].value)) entries.shift();
  const count = entries.length > 0 && /^\d+$/.test(entries[0].value) ? entries.shift() : undefined;
  const points = entries.map((entry) => readPoint(entry, track));
  if (count && Number(count.value) !== points.length) {
    const { line, column } = count;
    const message = `line ${line} announces ${Number(count.value)} points, but the file has ${points.length}: correct the count or remove it`;
    throw new TrackError({ code: "wrong-count", line, column, message });
  }
  if (points.length === 0) {
    const message = "the file holds no point: write one a line, such as (X:24, Y:22)";
    throw new TrackError({ code: "no-points", line: 1, column: 1, message });
  }
  return points.filter(({ x, y }, index) => index === 0 || x !== points[index - 1].x || y !== points[index - 1].y);
}

function readPoint({ text, value, line, column }: Entry, track: Grid): Point {
  const match = POINT.exec(value);
  const [x, y] = [Number(match?.[1]), Number(match?.[2])];
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    const message = `line ${line} is not a point: ${quote(text)}; write two whole numbers, as (X:24, Y:22) or 24,22`;
    throw new TrackError({ code: "bad-point", line, column, message });
  }
  if (x < 0 || y < 0 || x >= track.width || y >= track.height) {
    const message = `the point (${x}, ${y}) on line ${line} is off the grid: keep x from 0 to ${track.width - 1} and y from 0 to ${track.height - 1}`;
    throw new TrackError({ code: "point-off-grid", line, column, message });
  }
  if (cellAt(track, x, y) === Cell.Wall) {
    const message = `the point (${x}, ${y}) on line ${line} is on a wall: move it onto the road (x and y count from 0)`;
    throw new TrackError({ code: "point-on-wall", line, column, message });
  }
  return { x, y };
}
