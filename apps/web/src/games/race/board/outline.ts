import { Cell, cellAt, type Grid } from "@arcade/racetrack";
import { type Bounds, clamp } from "./viewport.js";

/** A wall keeps this far, in cells, from the middle of any cell, so that it is plain on which side each lies. */
const CLEARANCE = 0.26;
const SMOOTHING_PASSES = 24;
/** How far a point may then move to round a corner, in cells. Less than the clearance. */
const ROUNDING = 0.11;
/** Points of a stretch, which is drawn or passed over as one. */
const STRETCH = 32;

/** Right, down, left and up. */
const WAY_X = [1, 0, -1, 0];
const WAY_Y = [0, 1, 0, -1];

/** A closed edge of the road. */
interface Loop {
  readonly xs: Float32Array;
  readonly ys: Float32Array;
  readonly stretches: readonly Bounds[];
}

/** Walks along the wall that lies `way` of a road cell. Gives x, y and the way to the wall for each step. */
function walkWall(grid: Grid, seen: Uint8Array, x: number, y: number, way: number): number[] {
  const steps: number[] = [];
  while (!(seen[y * grid.width + x] & (1 << way))) {
    seen[y * grid.width + x] |= 1 << way;
    steps.push(x, y, way);
    const ahead = (way + 1) % 4;
    const [nextX, nextY] = [x + WAY_X[ahead], y + WAY_Y[ahead]];
    // A car can slip between two walls that touch at a corner, so the road is drawn as going through there.
    if (cellAt(grid, nextX + WAY_X[way], nextY + WAY_Y[way]) !== Cell.Wall) {
      [x, y, way] = [nextX + WAY_X[way], nextY + WAY_Y[way], (way + 3) % 4];
    } else if (cellAt(grid, nextX, nextY) !== Cell.Wall) [x, y] = [nextX, nextY];
    else way = ahead;
  }
  return steps;
}

function roundCorners(values: Float32Array): void {
  const sharp = values.slice();
  const read = (at: number): number => sharp[(at + sharp.length) % sharp.length];
  for (let at = 0; at < values.length; at++) {
    const mean = (read(at - 2) + 3 * read(at - 1) + 4 * read(at) + 3 * read(at + 1) + read(at + 2)) / 12;
    values[at] = clamp(mean, sharp[at] - ROUNDING, sharp[at] + ROUNDING);
  }
}

/** Irons out the stairs. Each point slides only between its road cell and its wall cell. */
function smooth(steps: readonly number[]): Loop {
  const length = steps.length / 3;
  const xs = Float32Array.from({ length }, (_, at) => steps[3 * at] + WAY_X[steps[3 * at + 2]] / 2);
  const ys = Float32Array.from({ length }, (_, at) => steps[3 * at + 1] + WAY_Y[steps[3 * at + 2]] / 2);
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (let at = 0; at < length; at++) {
      const way = steps[3 * at + 2];
      const axis = way % 2;
      const [free, fixed] = axis ? [ys, xs] : [xs, ys];
      const [before, after] = [(at + length - 1) % length, (at + 1) % length];
      const span = fixed[after] - fixed[before];
      const share = Math.abs(span) < 0.1 ? 0.5 : clamp((fixed[at] - fixed[before]) / span, 0, 1);
      const middle = steps[3 * at + axis] + (way < 2 ? 0.5 : -0.5);
      const straight = free[before] + (free[after] - free[before]) * share;
      // The pull to the middle keeps a small island from shrinking to a speck.
      free[at] = clamp(straight * 0.975 + middle * 0.025, middle - 0.5 + CLEARANCE, middle + 0.5 - CLEARANCE);
    }
  }
  for (const values of [xs, ys]) roundCorners(values);
  const stretches = Array.from({ length: Math.ceil(length / STRETCH) }, (_, index) => {
    const [x, y] = [xs, ys].map((values) => values.subarray(index * STRETCH, (index + 1) * STRETCH));
    return { left: Math.min(...x), top: Math.min(...y), right: Math.max(...x), bottom: Math.max(...y) };
  });
  return { xs, ys, stretches };
}

/** The edges of a track's road, as a pen would draw them. */
export class Outline {
  private readonly loops: Loop[] = [];

  constructor(grid: Grid) {
    const { width, height, cells } = grid;
    const seen = new Uint8Array(cells.length);
    for (let y = 0; y < height; y++) {
      for (let x = 0, at = y * width; x < width; x++, at++) {
        // Every loop has a wall on the left of some cell.
        if (cells[at] === Cell.Wall || (x > 0 && cells[at - 1] !== Cell.Wall)) continue;
        const steps = walkWall(grid, seen, x, y, 2);
        if (steps.length > 0) this.loops.push(smooth(steps));
      }
    }
  }

  /** Adds the road's shape to a path, in cells. It is true within `view`, and cuts corners outside. */
  trace(path: Pick<Path2D, "moveTo" | "lineTo" | "quadraticCurveTo" | "closePath">, view: Bounds, scale: number): void {
    const reach = 3;
    const stride = Math.ceil(2 / scale);
    for (const { xs, ys, stretches } of this.loops) {
      const last = xs.length - 1;
      path.moveTo((xs[last] + xs[0]) / 2, (ys[last] + ys[0]) / 2);
      for (const [index, { left, top, right, bottom }] of stretches.entries()) {
        const end = Math.min(last, (index + 1) * STRETCH - 1);
        const beside = left > view.right + reach || right < view.left - reach;
        if (beside || top > view.bottom + reach || bottom < view.top - reach) {
          path.lineTo(xs[end], ys[end]);
          continue;
        }
        for (let at = index * STRETCH; at <= end; at += stride) {
          const next = at === last ? 0 : at + 1;
          if (scale < 6) path.lineTo(xs[at], ys[at]);
          else path.quadraticCurveTo(xs[at], ys[at], (xs[at] + xs[next]) / 2, (ys[at] + ys[next]) / 2);
        }
      }
      path.closePath();
    }
  }
}
