import type { Point } from "./move.js";
import { crossing, type Motion } from "./step.js";
import { ARROW_X, ARROW_Y, Cell, isFinish, type Track } from "./track.js";
import { findFinish, NEIGHBOURS, type OnCells, WalledGrid } from "./walks.js";

/** A way to the line that is shorter than this share of a lap is no lap. Starting grids take up far less than the rest. */
export const LEAST_LAP_SHARE = 0.5;

/** What a race on a track asks of its cars. */
export interface Lap {
  /** The steps of the shortest lap, or `undefined` if the track is no circuit. */
  readonly length: number | undefined;
  /** Each car at rest on its starting cell. One that stands before a circuit's line owes the crossing that begins its lap. */
  readonly starts: readonly Motion[];
}

/** Rule 6: on a circuit a win takes a complete round. */
export function measureLap(track: Track, onCells?: OnCells): Lap {
  const { length, stepsToLine } = walkRound(new WalledGrid(track), track.cars, onCells);
  const starts = track.cars.map(({ x, y }, index) => {
    const isBeforeLine = length !== undefined && stepsToLine[index] < length * LEAST_LAP_SHARE;
    return { x, y, vx: 0, vy: 0, crossings: isBeforeLine ? -1 : 0 };
  });
  return { length, starts };
}

/** The cells of the line that was meant: through `first` from wall to wall, across any gap and along any slant. */
function traceLine({ cells, stride }: WalledGrid, first: number): number[] {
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
function walkRound(
  grid: WalledGrid,
  cars: readonly Point[],
  onCells?: OnCells,
): { length?: number; stepsToLine: number[] } {
  const { cells, offsets, stride } = grid;
  const stepsToLine = cars.map(() => Infinity);
  const first = findFinish(cells);
  if (first < 0) return { stepsToLine };
  const arrow = cells[first];
  const [VISITED, ON_LINE] = [1, 2];
  const marks = new Uint8Array(cells.length);
  const isBarred = (cell: number): boolean => cells[cell] === Cell.Wall || marks[cell] === ON_LINE;
  let frontier = traceLine(grid, first);
  for (const cell of frontier) marks[cell] = ON_LINE;
  for (let steps = 1; frontier.length > 0; steps++) {
    const next: number[] = [];
    for (const to of frontier) {
      for (let way = 0; way < offsets.length; way++) {
        const from = to - offsets[way];
        if (marks[from] === VISITED || cells[from] === Cell.Wall) continue;
        const { x, y } = NEIGHBOURS[way];
        if (x !== 0 && y !== 0 && isBarred(from + x) && isBarred(from + y * stride)) continue;
        const isForward = x * ARROW_X[arrow] + y * ARROW_Y[arrow] > 0;
        if (marks[from] === ON_LINE) {
          if (isForward && steps > 1) return { length: steps, stepsToLine };
        } else if (steps === 1 ? isForward : crossing(cells[from], cells[to], x, y) >= 0) {
          marks[from] = VISITED;
          next.push(from);
        }
      }
    }
    for (const [index, car] of cars.entries()) {
      if (marks[grid.indexOf(car)] === VISITED) stepsToLine[index] = Math.min(stepsToLine[index], steps);
    }
    onCells?.(frontier.length);
    frontier = next;
  }
  return { stepsToLine };
}
