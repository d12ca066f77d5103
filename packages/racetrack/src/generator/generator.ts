import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Point } from "../rules/nine-moves.js";
import { placeCars } from "../rules/starting-grid.js";
import { Cell, cellAt, type Grid, type Track } from "../rules/track.js";
import { type Dice, drawLoop, STRAIGHT_SQUARES } from "./loop.js";

/** What `generateTrack` takes. All are whole numbers. */
export interface GenerateOptions {
  /** From 0 to 2^32 - 1. The same options give the same track. */
  readonly seed: number;
  /** From 40 to 1,000. Default: 76. */
  readonly width?: number;
  /** From 13 to 500. Default: 18. */
  readonly height?: number;
  /** From 1 to 9, named from `a`. Default: 2. */
  readonly cars?: number;
}

/** The smallest track has room for a start of nine cars; the largest is still solved within the memory budget. */
const LIMITS = { seed: [0, 2 ** 32 - 1], width: [40, 1000], height: [13, 500], cars: [1, 9] };

/** Rows from one lane to the next, at least: three of road and two of wall. */
const MIN_PITCH = 5.2;
/** Lanes lie further apart across than down, since a character is higher than wide. */
const ASPECT = 1.6;
/** Rows between two lanes' edges, at least. With two, not even a diagonal step leads from one to the other. */
const MIN_WALL = 2;
/** Rows of road at its narrowest. */
const MIN_ROAD = 3;
/** A cell that the road only grazes stays wall, so that rounding errors decide nothing. */
const GRAZE = 1e-6;

/**
 * Draws a winding circuit. It is closed, every car can drive its lap with the others standing by, and the finish
 * line runs straight from wall to wall. Throws a `RangeError` for an option past its limit.
 */
export function generateTrack({ seed, width = 76, height = 18, cars = 2 }: GenerateOptions): Track {
  checkRanges({ seed, width, height, cars });
  const generator = xoroshiro128plus(seed);
  // Small seeds all begin alike.
  generator.jump();
  const dice: Dice = (count) => uniformInt(generator, 0, count - 1);

  const wanted = Math.max(MIN_PITCH, Math.sqrt(Math.min(height, width / ASPECT)));
  const rows = Math.floor((height - 2) / wanted);
  const columns = Math.max(STRAIGHT_SQUARES + 1, Math.floor((width - 2) / (wanted * ASPECT)));
  const pitch = { x: (width - 2) / columns, y: (height - 2) / rows };
  const mirrored = dice(2) === 0;
  const centres = drawLoop(columns, rows, dice).map(({ x, y }) => ({
    x: 0.5 + ((mirrored ? columns - 1 - x : x) + 0.5) * pitch.x,
    y: 0.5 + (y + 0.5) * pitch.y,
  }));

  const grid: Grid = { width, height, cells: new Uint8Array(width * height).fill(Cell.Wall) };
  carveRoad(grid, centres, pitch, dice);
  const heading = mirrored ? -1 : 1;
  const line = roadAcross(grid, Math.round(centres[1].x - (heading * pitch.x) / 4), Math.round(centres[1].y));
  for (const { x, y } of line) grid.cells[y * width + x] = mirrored ? Cell.FinishLeft : Cell.FinishRight;
  return placeCars(grid, lineUp(line, heading, cars));
}

function checkRanges(values: Record<string, number>): void {
  for (const [name, [min, max]] of Object.entries(LIMITS)) {
    if (Number.isInteger(values[name]) && values[name] >= min && values[name] <= max) continue;
    throw new RangeError(
      `a generated track's ${name} must be a whole number from ${min} to ${max}, not ${values[name]}`,
    );
  }
}

/** Carves a road that rounds each corner of the loop, and narrows and widens after the start's straight. */
function carveRoad(grid: Grid, centres: readonly Point[], pitch: Point, dice: Dice): void {
  const widest = Math.min(0.7, 1 - MIN_WALL / Math.min(pitch.x, pitch.y));
  const narrowest = Math.min(widest, Math.max(0.4, MIN_ROAD / Math.min(pitch.x, pitch.y)));
  const shares = centres.map((_, index) => (index > STRAIGHT_SQUARES && dice(3) === 0 ? narrowest : widest));
  const samples = Math.ceil(2 * Math.max(pitch.x, pitch.y));
  for (const index of centres.keys()) {
    const around = [index + centres.length - 1, index, index + 1].map((at) => at % centres.length);
    for (let sample = 0; sample < samples; sample++) {
      // A quadratic B-spline: from the middle of one side to the middle of the next.
      const t = sample / samples;
      const weights = [((1 - t) * (1 - t)) / 2, 0.5 + t * (1 - t), (t * t) / 2];
      const blend = (value: (at: number) => number): number =>
        around.reduce((sum, at, k) => sum + weights[k] * value(at), 0);
      const half = blend((at) => shares[at]) / 2;
      const centre = { x: blend((at) => centres[at].x), y: blend((at) => centres[at].y) };
      carveOval(grid, centre, { x: half * pitch.x, y: half * pitch.y });
    }
  }
}

function carveOval({ width, cells }: Grid, centre: Point, radius: Point): void {
  const height = radius.y - GRAZE;
  for (let y = Math.ceil(centre.y - height); y <= centre.y + height; y++) {
    const down = (y - centre.y) / radius.y;
    // At least one cell, or the edge of a straight would fray between the ovals.
    const reach = Math.max(0.5, radius.x * Math.sqrt(1 - down * down) - GRAZE);
    cells.fill(Cell.Road, y * width + Math.ceil(centre.x - reach), y * width + Math.floor(centre.x + reach) + 1);
  }
}

/** The cells of road above and below this one, from wall to wall. */
function roadAcross(grid: Grid, x: number, middle: number): Point[] {
  let y = middle;
  while (cellAt(grid, x, y - 1) === Cell.Road) y--;
  const cells: Point[] = [];
  while (cellAt(grid, x, y) === Cell.Road) cells.push({ x, y: y++ });
  return cells;
}

/** Stands the cars just past the line like one colour of a chessboard, so that none is boxed in. */
function lineUp(line: readonly Point[], heading: number, count: number): Point[] {
  const places: Point[] = [];
  for (let ahead = 1; places.length < count; ahead++) {
    const row = line.filter((_, lane) => (lane + ahead) % 2 === 1);
    places.push(...row.map(({ x, y }) => ({ x: x + heading * ahead, y })));
  }
  return places.slice(0, count);
}
