import { crossing, type Motion } from "../rules/landing.js";
import type { Point } from "../rules/nine-moves.js";
import { Cell, cellAt, type Grid, isFinish } from "../rules/track.js";
import { findFinish, NEIGHBOURS } from "../rules/walks.js";

/** The lengths of a step, near enough to 1 and the root of 2 that a straight way beats a zigzag. */
const STRAIGHT = 2;
const DIAGONAL = 3;

/** How far it is to the win from each cell, round some obstacles: the sense of direction that a person has. */
export class Distances {
  /** A grid for each number of crossings that a car may be behind. 0 is for no way. */
  private readonly lengths: Int32Array;

  constructor(
    private readonly grid: Grid,
    obstacles: readonly Point[],
    readonly maxDebt: number,
  ) {
    const { width, cells } = grid;
    const open = { ...grid, cells: cells.slice() };
    for (const { x, y } of obstacles) if (cellAt(grid, x, y) !== Cell.Wall) open.cells[y * width + x] = Cell.Wall;
    const lengths = new Int32Array(cells.length * (maxDebt + 1));
    const byLength: number[][] = [];
    const stepBack = (to: number, debt: number, length: number): void => {
      const [toX, toY] = [to % width, Math.floor(to / width)];
      for (const { x, y } of NEIGHBOURS) {
        const from = cellAt(open, toX - x, toY - y);
        const owed = debt + crossing(from, cells[to], x, y);
        if (from === Cell.Wall || owed < 0 || owed > maxDebt) continue;
        const state = owed * cells.length + to - y * width - x;
        const further = length + (x !== 0 && y !== 0 ? DIAGONAL : STRAIGHT);
        if (lengths[state] !== 0 && lengths[state] <= further) continue;
        lengths[state] = further;
        byLength[further] ??= [];
        byLength[further].push(state);
      }
    };
    for (let at = findFinish(cells); at >= 0; at = findFinish(cells, at + 1)) {
      if (isFinish(open.cells[at])) stepBack(at, -1, 0);
    }
    for (let length = 0; length < byLength.length; length++) {
      for (const state of byLength[length] ?? []) {
        if (lengths[state] === length) stepBack(state % cells.length, Math.floor(state / cells.length), length);
      }
      delete byLength[length];
    }
    this.lengths = lengths;
  }

  /** `Infinity` where there is no way. */
  measure({ x, y, crossings }: Motion): number {
    const { width, cells } = this.grid;
    return this.lengths[-crossings * cells.length + y * width + x] || Infinity;
  }
}
