import type { Point } from "../move.js";
import { pathBetween } from "../step.js";
import { Cell, cellAt, isFinish } from "../track.js";
import { type Bitboard, cellsFrom, Layout } from "./bitboard.js";
import type { Course } from "./course.js";
import type { Memory } from "./memory.js";

/** A course as bitboards. A cell that is in neither board is a wall. */
export interface Terrain {
  readonly layout: Layout;
  /** Free cells on which nothing happens, in every shift. */
  readonly road: Int32Array;
  /** Cells on which the full rules must judge (the finish line, the points), in every shift. */
  readonly landmarks: Int32Array;
  /** For each word in which a car can be, its number among those: a board of cars needs no room for solid wall. */
  readonly slots: Int32Array;
  readonly slotCount: number;
}

/** Sorts the cells of a course into road, landmarks and walls. */
export function terrainOf({ grid, obstacles, points }: Course, start: Point, memory: Memory): Terrain {
  const { width, height, cells } = grid;
  const layout = new Layout(width, height);
  const road = memory.take(layout.words);
  const landmarks = memory.take(layout.words);
  const put = (x: number, y: number, isLandmark: boolean): void => {
    if (cellAt(grid, x, y) === Cell.Wall) return;
    const bit = layout.bitOf(x, y);
    road[bit >> 5] &= ~(1 << (bit & 31));
    (isLandmark ? landmarks : road)[bit >> 5] |= 1 << (bit & 31);
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cells[y * width + x];
      if (cell !== Cell.Wall) put(x, y, isFinish(cell));
    }
  }
  for (const { x, y } of [...points, ...obstacles]) put(x, y, true);
  // An obstacle is a wall, except under the car: one that was rammed shares its cell with the wreck, and may leave.
  for (const { x, y } of obstacles) {
    if (cellAt(grid, x, y) === Cell.Wall || (x === start.x && y === start.y)) continue;
    const bit = layout.bitOf(x, y);
    landmarks[bit >> 5] &= ~(1 << (bit & 31));
  }
  // Slots run down the columns, so that cars near each other share cache lines. Slot 0 stands for all solid wall.
  const slots = memory.take(layout.words);
  const columns = layout.stride / 32;
  let slotCount = 1;
  for (let column = 0; column < columns; column++) {
    for (let word = column; word < layout.words; word += columns) {
      if ((road[word] | landmarks[word]) !== 0) slots[word] = slotCount++;
    }
  }
  return { layout, road: inEveryShift(road, memory), landmarks: inEveryShift(landmarks, memory), slots, slotCount };
}

/** The board 32 times over, each shifted one cell further, so that any 32 cells in a row are a single word. */
function inEveryShift(board: Bitboard, memory: Memory): Int32Array {
  const shifted = memory.take(32 * board.length);
  for (let word = 0; word < board.length - 1; word++) {
    if ((board[word] | board[word + 1]) === 0) continue;
    for (let shift = 0; shift < 32; shift++) shifted[shift * board.length + word] = cellsFrom(board, 32 * word + shift);
  }
  return shifted;
}

/** For each cell that a car touches at a velocity, its own first: how far from the car's word a shifted board has it. */
export function lineOf({ stride, words }: Layout, velocity: Point): Int32Array {
  const own = { x: 0, y: 0 };
  const bits = [own, ...pathBetween(own, velocity)].map(({ x, y }) => y * stride + x);
  return new Int32Array(bits.map((bit) => (bit & 31) * words + (bit >> 5)));
}
