import { Flood, type MarkRule, type OnCells } from "./flood.js";
import { crossing, type Motion } from "./landing.js";
import { accelerationOf, MOVES, type Point } from "./nine-moves.js";
import { Cell, type Grid, isFinish } from "./track.js";

// A car can creep one cell at a time and stop, so it gets wherever a walk from cell to cell gets.
// Walks therefore answer questions about a track's shape without the cost of a search over velocities.

/** The steps to the eight cells round a cell. */
export const NEIGHBOURS: readonly Point[] = MOVES.filter((move) => move !== "NONE").map(accelerationOf);

/** The first finish cell from an index on, or -1. */
export function findFinish(cells: Uint8Array, from = 0): number {
  for (let index = from; index < cells.length; index++) if (isFinish(cells[index])) return index;
  return -1;
}

/** A walk may be at most this many crossings behind. */
const MAX_DEBT = 7;

/**
 * A cell's mark rises by `CROSSING` for each crossing that a walk from it can make up for. A finish cell's is one more,
 * so that the flood asks about each step onto it. No walk from a cell that is only `CONNECTED` wins.
 */
const CROSSING = 2;
const CONNECTED = 2;
const NO_DEBT = CONNECTED + CROSSING;

/** For each car alone, the steps of its shortest walk that wins; `Infinity` where there is none. */
export function winningWalks(grid: Grid, cars: readonly Motion[], onCells?: OnCells): number[] {
  // Each debt can take a pass over the whole grid, and few tracks need more than the cars start with.
  const quick = walkBack(new Flood(grid, onCells), cars, Math.max(0, ...cars.map(({ crossings }) => -crossings)));
  return quick.isSettled ? quick.lengths : walkBack(new Flood(grid, onCells), cars, MAX_DEBT).lengths;
}

/** Backwards from the win, which serves all cars at once. It is settled unless a greater debt might help a car. */
function walkBack(flood: Flood, cars: readonly Motion[], maxDebt: number): { lengths: number[]; isSettled: boolean } {
  const { cells, marks, stride } = flood;
  const lengths = cars.map(() => Infinity);
  const cap = NO_DEBT + maxDebt * CROSSING;
  let wasCapped = false;
  const rule: MarkRule = (from, dx, dy, mark) => {
    const cell = cells[from];
    const to = cells[from + dy * stride + dx];
    if (cell === to) return mark;
    const before = isFinish(to) ? mark - 1 : mark;
    const after = before > CONNECTED || flood.steps === 1 ? before + CROSSING * crossing(cell, to, dx, dy) : before;
    wasCapped ||= after > cap;
    return Math.min(after, cap) + (isFinish(cell) ? 1 : 0);
  };
  for (let at = findFinish(cells); at >= 0; at = findFinish(cells, at + 1)) {
    marks[at] = CONNECTED + 1;
    if (touchesRoad(flood, at)) flood.seed(at, marks[at]);
  }
  while (flood.isSpreading && !lengths.every(Number.isFinite)) {
    flood.spread(rule);
    for (const [index, car] of cars.entries()) {
      const wins = marks[flood.indexOf(car)] >= NO_DEBT - car.crossings * CROSSING;
      if (wins) lengths[index] = Math.min(lengths[index], flood.steps);
    }
  }
  const isOpenCase = (car: Motion, index: number): boolean =>
    lengths[index] === Infinity && marks[flood.indexOf(car)] > 0;
  return { lengths, isSettled: !wasCapped || !cars.some(isOpenCase) };
}

function touchesRoad({ cells, stride }: Flood, at: number): boolean {
  for (let middle = at - stride; middle <= at + stride; middle += stride) {
    if (cells[middle - 1] === Cell.Road || cells[middle] === Cell.Road || cells[middle + 1] === Cell.Road) return true;
  }
  return false;
}
