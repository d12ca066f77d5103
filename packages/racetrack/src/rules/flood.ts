import type { Point } from "./nine-moves.js";
import { Cell, type Grid } from "./track.js";

const WALL = Cell.Wall;

/** The mark of a wall, which no flood can raise. */
const WALL_MARK = 255;

/** Hears how many more cells a flood has spread from. */
export type OnCells = (cells: number) => void;

/** The mark that a cell earns if a step of (dx, dy) leads from it to a cell with `mark`. 0 bars that step. */
export type MarkRule = (from: number, dx: number, dy: number, mark: number) => number;

/**
 * Spreads marks over a grid, backwards from where walks end and a step at a time. A cell's mark only ever rises.
 * It has a copy of the grid with a wall all round, so that a step needs no check of the edges.
 */
export class Flood {
  readonly cells: Uint8Array;
  readonly marks: Uint8Array;
  /** What a step down adds to a cell's index. */
  readonly stride: number;
  /** Steps so far. */
  steps = 0;
  /** Pairs of a cell and the mark that it got in the last step. The array is longer than they are. */
  private frontier: number[] = [];
  private spare: number[] = [];
  private length = 0;

  constructor(
    { width, height, cells }: Grid,
    private readonly onCells?: OnCells,
  ) {
    this.stride = width + 2;
    this.cells = new Uint8Array(this.stride * (height + 2)).fill(WALL);
    this.marks = new Uint8Array(this.cells.length).fill(WALL_MARK);
    for (let y = 0; y < height; y++) this.copyRow(cells.subarray(y * width, (y + 1) * width), y);
  }

  get isSpreading(): boolean {
    return this.length > 0;
  }

  indexOf({ x, y }: Point): number {
    return (y + 1) * this.stride + x + 1;
  }

  /** Has the next step spread from a cell as if it had this mark. */
  seed(cell: number, mark: number): void {
    this.frontier[this.length++] = cell;
    this.frontier[this.length++] = mark;
  }

  /** Takes one step. The rule is asked only about neighbours with a lower mark: about once a cell on open road. */
  spread(rule: MarkRule): void {
    const { marks, stride } = this;
    const frontier = this.frontier;
    const length = this.length;
    [this.frontier, this.spare, this.length] = [this.spare, frontier, 0];
    this.steps++;
    for (let at = 0; at < length; at += 2) {
      const mark = frontier[at + 1];
      for (let dy = -1; dy <= 1; dy++) {
        const from = frontier[at] - dy * stride;
        if (marks[from + 1] < mark) this.raise(from + 1, rule(from + 1, -1, dy, mark));
        if (marks[from] < mark && dy !== 0) this.raise(from, rule(from, 0, dy, mark));
        if (marks[from - 1] < mark) this.raise(from - 1, rule(from - 1, 1, dy, mark));
      }
    }
    this.onCells?.(length / 2);
  }

  private raise(cell: number, mark: number): void {
    if (mark <= this.marks[cell]) return;
    this.marks[cell] = mark;
    this.seed(cell, mark);
  }

  private copyRow(row: Uint8Array, y: number): void {
    const start = this.indexOf({ x: 0, y });
    this.cells.set(row, start);
    const { marks } = this;
    for (let x = 0; x < row.length; x++) marks[start + x] = row[x] === WALL ? WALL_MARK : 0;
  }
}

/**
 * A grid without the rows that only repeat the two above them, and its cars on it. It has the same ways from each car
 * to each finish cell, though shorter, and an open field becomes a strip that is flooded in no time.
 */
export function squeeze<Car extends Point>(
  { width, height, cells }: Grid,
  cars: readonly Car[],
): { grid: Grid; cars: Car[] } {
  const kept: number[] = [];
  for (let y = 0, repeats = 0; y < height; y++) {
    repeats = y > 0 && repeatsRow(cells, y * width, width) ? repeats + 1 : 0;
    if (repeats < 2 || cars.some((car) => car.y === y)) kept.push(y);
  }
  const grid = { width, height: kept.length, cells: new Uint8Array(width * kept.length) };
  for (const [row, y] of kept.entries()) grid.cells.set(cells.subarray(y * width, (y + 1) * width), row * width);
  return { grid, cars: cars.map((car) => ({ ...car, y: kept.indexOf(car.y) })) };
}

function repeatsRow(cells: Uint8Array, start: number, width: number): boolean {
  for (let at = start; at < start + width; at++) if (cells[at] !== cells[at - width]) return false;
  return true;
}
