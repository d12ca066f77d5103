import { Cell, isFinish } from "../track.js";
import { type Bitboard, Layout } from "./bitboard.js";
import type { Course } from "./course.js";

/** A course as bitboards. A cell that is in neither board stops a car. */
export interface Terrain {
  readonly layout: Layout;
  /** Free cells on which nothing happens. */
  readonly road: Bitboard;
  /** Free cells that count: those of the finish line, and the points. */
  readonly landmarks: Bitboard;
}

/** Sorts the cells of a course into road, landmarks and the rest. */
export function terrainOf({ grid, obstacles, points }: Course): Terrain {
  const { width, height, cells } = grid;
  const layout = new Layout(width, height);
  const road = new Int32Array(layout.words);
  const landmarks = new Int32Array(layout.words);
  const put = (x: number, y: number, board: Bitboard | undefined): void => {
    if (x < 0 || y < 0 || x >= width || y >= height || cells[y * width + x] === Cell.Wall) return;
    const bit = layout.bitOf(x, y);
    const mask = 1 << (bit & 31);
    road[bit >> 5] &= ~mask;
    landmarks[bit >> 5] &= ~mask;
    if (board) board[bit >> 5] |= mask;
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) put(x, y, isFinish(cells[y * width + x]) ? landmarks : road);
  }
  for (const { x, y } of points) put(x, y, landmarks);
  for (const { x, y } of obstacles) put(x, y, undefined);
  return { layout, road, landmarks };
}
