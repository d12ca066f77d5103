import { Flood, type MarkRule, type OnCells, squeeze } from "./flood.js";
import { crossing, type Motion } from "./landing.js";
import type { Point } from "./nine-moves.js";
import { ARROW_X, ARROW_Y, Cell, isFinish, type Track } from "./track.js";
import { findFinish } from "./walks.js";

/** A way to the line that is shorter than this share of a lap is no lap. Starting grids take up far less than the rest. */
export const LEAST_LAP_SHARE = 0.5;

/** Cars within this share of a lap of each other stand on one grid, and so owe the same laps. */
const GRID_SHARE = 1 / 8;

/** The marks of a walk round a circuit. */
const ON_LINE = 1;
const VISITED = 2;

/** What a race on a track asks of its cars. */
export interface Lap {
  /** The steps of the shortest lap, or `undefined` if the track is no circuit. */
  readonly length: number | undefined;
  /** Each car at rest on its starting cell. One that stands before a circuit's line owes the crossing that begins its lap. */
  readonly starts: readonly Motion[];
}

/** Rule 6: on a circuit a win takes a complete round. */
export function measureLap(track: Track, onCells?: OnCells): Lap {
  const { grid, cars } = squeeze(track, track.cars);
  const squeezed = walkRound(new Flood(grid, onCells), cars);
  const isExact = squeezed.length === undefined || grid.height === track.height;
  const { length, stepsToLine } = isExact ? squeezed : walkRound(new Flood(track, onCells), track.cars);
  const lap = length ?? 0;
  let owingSteps = lap * LEAST_LAP_SHARE;
  for (const steps of stepsToLine.toSorted((one, other) => one - other)) {
    if (steps < owingSteps) owingSteps = Math.max(owingSteps, steps + lap * GRID_SHARE);
  }
  const starts = track.cars.map(({ x, y }, index) => ({
    x,
    y,
    vx: 0,
    vy: 0,
    crossings: stepsToLine[index] < owingSteps ? -1 : 0,
  }));
  return { length, starts };
}

/** The cells of the line that was meant: through `first` from wall to wall, across any gap and along any slant. */
function traceLine({ cells, stride }: Flood, first: number): number[] {
  const [dx, dy] = [ARROW_X[cells[first]], ARROW_Y[cells[first]]];
  const [ahead, across] = [dy * stride + dx, dx * stride + dy];
  const line = [first];
  for (const side of [-across, across]) {
    for (let at = first; ; line.push(at)) {
      const beside = at + side;
      at = [beside, beside + ahead, beside - ahead].find((cell) => isFinish(cells[cell])) ?? beside;
      if (cells[at] === Cell.Wall) break;
    }
  }
  return line;
}

/**
 * Walks a lap backwards, from the back of the line round to its front, and notes the steps from each car on the way.
 * Walls that touch at a corner are tight, and no finish cell is crossed against its arrow.
 */
function walkRound(flood: Flood, cars: readonly Point[]): { length?: number; stepsToLine: number[] } {
  const { cells, marks, stride } = flood;
  const stepsToLine = cars.map(() => Infinity);
  const first = findFinish(cells);
  if (first < 0 || cells[first] === Cell.Goal) return { stepsToLine };
  const arrow = cells[first];
  for (const cell of traceLine(flood, first)) {
    marks[cell] = ON_LINE;
    flood.seed(cell, VISITED);
  }
  let length: number | undefined;
  const isBarred = (cell: number): boolean => marks[cell] !== 0 && marks[cell] !== VISITED;
  const rule: MarkRule = (from, dx, dy) => {
    if (dx !== 0 && dy !== 0 && isBarred(from + dx) && isBarred(from + dy * stride)) return 0;
    if (marks[from] !== ON_LINE && flood.steps > 1) {
      return isFinish(cells[from]) && crossing(cells[from], cells[from + dy * stride + dx], dx, dy) < 0 ? 0 : VISITED;
    }
    if (dx * ARROW_X[arrow] + dy * ARROW_Y[arrow] <= 0) return 0;
    if (marks[from] !== ON_LINE) return VISITED;
    if (flood.steps > 1) length = flood.steps;
    return 0;
  };
  while (flood.isSpreading && length === undefined) {
    flood.spread(rule);
    for (const [index, car] of cars.entries()) {
      if (marks[flood.indexOf(car)] === VISITED) stepsToLine[index] = Math.min(stepsToLine[index], flood.steps);
    }
  }
  return { length, stepsToLine };
}
