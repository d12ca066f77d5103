import type { Point } from "../rules/nine-moves.js";
import { Cell, cellAt, type Grid } from "../rules/track.js";
import { type ListFormat, type Row, readList, refuseRow } from "./list-file.js";
import { TrackError } from "./problem.js";
import type { Source } from "./text.js";

/** Programs that export numbers may write 24 as 24.0 or 2.4e+01. */
const COORDINATE = String.raw`(?:([xy]) ?[:=] ?)?([-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?)`;

/** Matches a line whose runs of spaces are cut to one. */
const POINT = new RegExp(`^[([{]? ?${COORDINATE}(?: ?[,;] ?| )${COORDINATE} ?[)\\]}]?$`, "i");

/** A line that begins or ends as a point does, or has no word. */
const LIKE_A_POINT = /^\W*(?:[xy] ?[:=]|[\d.]+ ?(?:[,;]| [-\d]))|\d ?[,; ] ?\d{1,3}\W*$|^(?!.*\p{L}{2})(?=.*\d)/iu;

const columnNamed = (axis: string, other: string): RegExp =>
  new RegExp(String.raw`^(?:\D*(?<![a-z])${axis}(?![a-z])\D*|${other})$`, "i");

const COLUMNS = [columnNamed("x", "col|column"), columnNamed("y", "row")];

/** A follower searches anew at each, and so many take it about a minute. */
const MAX_POINTS = 100_000;

/** Reads the points that a follower is to cross on `track`, one a line. Throws a `TrackError` at the first bad one. */
export function parsePoints(source: Source, track: Grid): Point[] {
  const list = new PointList(track);
  readList(source, list);
  const { points, count, rows } = list;
  if (count && Number(count.value) !== rows) {
    const message = `line ${count.line} announces ${Number(count.value)} points, but the file has ${rows}: correct the count or remove it`;
    throw refuseRow(count, "wrong-count", message);
  }
  if (points.length === 0) {
    const message = "the file holds no point: write one a line, such as (X:24, Y:22)";
    throw new TrackError({ code: "no-points", line: 1, column: 1, message });
  }
  return points;
}

class PointList implements ListFormat {
  readonly code = "bad-point";
  readonly noun = "a point";
  readonly cure = "write two whole numbers, as (X:24, Y:22) or 24,22, or name the columns in a header such as x,y,note";
  readonly columns = COLUMNS;
  /** A point that is repeated is here once. */
  readonly points: Point[] = [];
  rows = 0;
  /** The line that announces the number of rows. */
  count: Row | undefined;
  private isYFirst = false;

  constructor(private readonly track: Grid) {}

  addRow(row: Row, columns?: string): boolean {
    const point = readPoint(columns ?? row.value, columns === undefined && this.isYFirst);
    if (!point) return false;
    checkOnRoad(point, row, this.track);
    const last = this.points.at(-1);
    if (point.x !== last?.x || point.y !== last.y) this.points.push(point);
    if (++this.rows > MAX_POINTS) {
      const message = `line ${row.line} takes the file past ${MAX_POINTS.toLocaleString("en-US")} points: keep a few for each bend`;
      throw refuseRow(row, "too-large", message);
    }
    return true;
  }

  readPreamble(row: Row): boolean {
    this.isYFirst ||= /\b(?:y\W{1,3}x|row\W{1,3}col(?:umn)?)\b/i.test(row.value);
    if (this.count || !/^\d+$/.test(row.value)) return false;
    this.count = row;
    return true;
  }

  isMistyped(value: string): boolean {
    return LIKE_A_POINT.test(value);
  }
}

/** Labels, where there are any, say which number is which. */
function readPoint(value: string, isYFirst: boolean): Point | undefined {
  const [, firstAxis, first, secondAxis, second] = POINT.exec(value.toLowerCase()) ?? [];
  if (!Number.isInteger(Number(first)) || !Number.isInteger(Number(second))) return undefined;
  if (firstAxis && firstAxis === secondAxis) return undefined;
  const isSwapped = firstAxis || secondAxis ? firstAxis === "y" || secondAxis === "x" : isYFirst;
  return isSwapped ? { x: Number(second), y: Number(first) } : { x: Number(first), y: Number(second) };
}

function checkOnRoad({ x, y }: Point, row: Row, track: Grid): void {
  if (cellAt(track, x, y) !== Cell.Wall) return;
  const point = `the point (${x}, ${y}) on line ${row.line}`;
  if (x < 0 || y < 0 || x >= track.width || y >= track.height) {
    const message = `${point} is off the grid: keep x from 0 to ${track.width - 1} and y from 0 to ${track.height - 1}`;
    throw refuseRow(row, "point-off-grid", message);
  }
  throw refuseRow(row, "point-on-wall", `${point} is on a wall: move it onto the road (x and y count from 0)`);
}
