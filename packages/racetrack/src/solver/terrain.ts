import { Cell, cellAt, isFinish } from "../track.js";
import { type Bitboard, Layout } from "./bitboard.js";
import type { Course } from "./course.js";

/** A course as bitboards. A cell that is in neither board is a wall. */
export interface Terrain {
  readonly layout: Layout;
  /** Free cells on which nothing happens. */
  readonly road: Bitboard;
  /** Cells on which the full rules must judge: the finish line, the points and the obstacles. */
  readonly landmarks: Bitboard;
}

/** Sorts the cells of a course into road, landmarks and walls. */
export function terrainOf({ grid, obstacles, points }: Course): Terrain {
  const { width, height, cells } = grid;
  const layout = new Layout(width, height);
  const road = new Int32Array(layout.words);
  const landmarks = new Int32Array(layout.words);
  const put = (x: number, y: number, isLandmark: boolean): void => {
    if (cellAt(grid, x, y) === Cell.Wall) return;
    const bit = layout.bitOf(x, y);
    road[bit >> 5] &= ~(1 << (bit & 31));
    (isLandmark ? landmarks : road)[bit >> 5] |= 1 << (bit & 31);
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) put(x, y, isFinish(cells[y * width + x]));
  }
  // An obstacle is no wall: a car that was rammed shares its cell with the wreck, and may still leave.
  for (const { x, y } of [...points, ...obstacles]) put(x, y, true);
  return { layout, road, landmarks };
}
