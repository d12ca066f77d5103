import { accelerationOf, MOVES, type Point } from "./move.js";
import { crossing, type Motion } from "./step.js";
import { Cell, type Grid, isFinish } from "./track.js";

// A car can creep one cell at a time and stop, so it gets wherever a walk from cell to cell gets.
// Walks therefore answer questions about a track's shape without the cost of a search over velocities.

/** The steps to the eight cells round a cell. */
export const NEIGHBOURS: readonly Point[] = MOVES.filter((move) => move !== "NONE").map(accelerationOf);

/** Hears how many more cells a walk has looked at. */
export type OnCells = (cells: number) => void;

/** A copy of a grid with a wall all round, in which a step is one addition and needs no check of the edges. */
export class WalledGrid {
  readonly cells: Uint8Array;
  readonly stride: number;
  /** What each of the `NEIGHBOURS` adds to a cell's index. */
  readonly offsets: Int32Array;

  constructor({ width, height, cells }: Grid) {
    this.stride = width + 2;
    this.cells = new Uint8Array(this.stride * (height + 2)).fill(Cell.Wall);
    this.offsets = Int32Array.from(NEIGHBOURS, ({ x, y }) => y * this.stride + x);
    for (let y = 0; y < height; y++)
      this.cells.set(cells.subarray(y * width, (y + 1) * width), this.indexOf({ x: 0, y }));
  }

  indexOf({ x, y }: Point): number {
    return (y + 1) * this.stride + x + 1;
  }
}

/** The first finish cell from an index on, or -1. */
export function findFinish(cells: Uint8Array, from = 0): number {
  for (let index = from; index < cells.length; index++) if (isFinish(cells[index])) return index;
  return -1;
}

/** A walk may be at most this many crossings behind. */
const MAX_DEBT = 7;

/** A cell's mark is the most crossings that a walk from it can make up for, plus `NO_DEBT`; or else one of these. */
const [UNSEEN, CONNECTED, NO_DEBT] = [0, 1, 2];

/** For each car alone, the steps of its shortest walk that wins; `Infinity` where there is none. */
export function winningWalks(grid: Grid, cars: readonly Motion[], onCells?: OnCells): number[] {
  const walled = new WalledGrid(grid);
  // Each debt can take a pass over the whole grid, and few tracks need more than the cars start with.
  const quick = walkBack(walled, cars, Math.max(0, ...cars.map(({ crossings }) => -crossings)), onCells);
  return quick.isSettled ? quick.lengths : walkBack(walled, cars, MAX_DEBT, onCells).lengths;
}

/** Backwards from the win, which serves all cars at once. It is settled unless a greater debt might help a car. */
function walkBack(
  grid: WalledGrid,
  cars: readonly Motion[],
  maxDebt: number,
  onCells?: OnCells,
): { lengths: number[]; isSettled: boolean } {
  const { cells, offsets } = grid;
  const lengths = cars.map(() => Infinity);
  const marks = new Uint8Array(cells.length);
  let wasCapped = false;
  // Pairs of a cell and its mark. Only the step onto the line makes anything of the mark that it starts with.
  let frontier: number[] = [];
  for (let at = findFinish(cells); at >= 0; at = findFinish(cells, at + 1)) {
    if (offsets.some((offset) => cells[at + offset] === Cell.Road)) frontier.push(at, CONNECTED);
  }
  for (let steps = 1; frontier.length > 0 && !lengths.every(Number.isFinite); steps++) {
    const next: number[] = [];
    for (let at = 0; at < frontier.length; at += 2) {
      const to = frontier[at];
      for (let way = 0; way < offsets.length; way++) {
        const from = to - offsets[way];
        if (cells[from] === Cell.Wall) continue;
        let mark = frontier[at + 1];
        if (cells[from] !== cells[to] && (mark > CONNECTED || steps === 1)) {
          mark += crossing(cells[from], cells[to], NEIGHBOURS[way].x, NEIGHBOURS[way].y);
          wasCapped ||= mark > NO_DEBT + maxDebt;
          mark = Math.min(mark, NO_DEBT + maxDebt);
        }
        if (mark <= marks[from]) continue;
        marks[from] = mark;
        next.push(from, mark);
      }
    }
    for (const [index, car] of cars.entries()) {
      if (marks[grid.indexOf(car)] >= NO_DEBT - car.crossings) lengths[index] = Math.min(lengths[index], steps);
    }
    onCells?.(frontier.length / 2);
    frontier = next;
  }
  const isOpenCase = (car: Motion, index: number): boolean =>
    lengths[index] === Infinity && marks[grid.indexOf(car)] !== UNSEEN;
  return { lengths, isSettled: !wasCapped || !cars.some(isOpenCase) };
}
