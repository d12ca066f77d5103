import type { Motion } from "../rules/landing.js";
import type { Point } from "../rules/nine-moves.js";
import { Cell, cellAt, isFinish } from "../rules/track.js";
import { type Bitboard, Layout, TILE_HEIGHT, TILE_WIDTH } from "./bitboard.js";
import type { Course } from "./course.js";
import type { Memory } from "./memory.js";

/** A course as bitboards. A cell that is in neither board is a wall. */
export interface Terrain {
  readonly layout: Layout;
  /** Free cells on which nothing happens, in every shift. */
  readonly road: Int32Array;
  /** Cells on which the full rules must judge (the finish line, the points), in every shift. */
  readonly landmarks: Int32Array;
  /** For each word, the speed up to which no car from it can touch a landmark. */
  readonly quietRange: Int32Array;
  /** How many tiles a car can be in: a board of cars needs no room for solid wall. */
  readonly tiles: number;
  /** Along each axis, a speed that no car passes. */
  readonly speedLimit: Point;
}

/** To pass this speed from `speed`, a car would need more than `cells` of road. */
const limitSpeed = (speed: number, cells: number): number =>
  Math.ceil(Math.sqrt(2 * cells + (Math.abs(speed) + 1) ** 2)) + 2;

/** Sorts the cells of a course into road, landmarks and walls. */
export function surveyTerrain({ grid, obstacles, points }: Course, start: Motion, memory: Memory): Terrain {
  const { width, height, cells } = grid;
  const layout = new Layout(width, height);
  const road = memory.take(layout.words);
  const landmarks = memory.take(layout.words);
  for (let y = 0; y < height; y++) sortRow(cells.subarray(y * width, (y + 1) * width), y, layout, road, landmarks);
  const takeOffRoad = ({ x, y }: Point, isLandmark: boolean): void => {
    if (cellAt(grid, x, y) === Cell.Wall) return;
    const bit = layout.toBit(x, y);
    const [word, cell] = [bit >> 5, 1 << (bit & 31)];
    road[word] &= ~cell;
    landmarks[word] = isLandmark ? landmarks[word] | cell : landmarks[word] & ~cell;
  };
  for (const point of points) takeOffRoad(point, true);
  // An obstacle is a wall, except under the car: one that was rammed shares its cell with the wreck, and may leave.
  for (const obstacle of obstacles) takeOffRoad(obstacle, obstacle.x === start.x && obstacle.y === start.y);
  return {
    layout,
    road: inEveryShift(road, layout, memory),
    landmarks: inEveryShift(landmarks, layout, memory),
    quietRange: measureQuietRange(landmarks, layout, memory),
    tiles: road.filter((cells, word) => (cells | landmarks[word]) !== 0).length,
    speedLimit: { x: limitSpeed(start.vx, width), y: limitSpeed(start.vy, height) },
  };
}

function sortRow(cells: Uint8Array, y: number, layout: Layout, road: Bitboard, landmarks: Bitboard): void {
  for (let x = 0; x < cells.length; x++) {
    if (cells[x] === Cell.Wall) continue;
    const bit = layout.toBit(x, y);
    (isFinish(cells[x]) ? landmarks : road)[bit >> 5] |= 1 << (bit & 31);
  }
}

/** For each word, the steps that a car can take from it and surely stay out of the box round all landmarks. */
function measureQuietRange(landmarks: Bitboard, layout: Layout, memory: Memory): Int32Array {
  const { stride, words } = layout;
  let [left, right, top, bottom] = [stride, 0, words, 0];
  for (let word = 0; word < words; word++) {
    if (landmarks[word] === 0) continue;
    [left, right] = [Math.min(left, word % stride), Math.max(right, word % stride)];
    [top, bottom] = [Math.min(top, Math.floor(word / stride)), Math.floor(word / stride)];
  }
  return memory.take(words).map((_, word) => {
    const [column, row] = [word % stride, Math.floor(word / stride)];
    const across = Math.max(left - column, column - right) - 1;
    const down = Math.max(top - row, row - bottom) - 1;
    return Math.max(across * TILE_WIDTH, down * TILE_HEIGHT);
  });
}

/** The board 32 times over, seen from each cell of a tile, so that any 8 x 4 cells are a single word. */
function inEveryShift(board: Bitboard, layout: Layout, memory: Memory): Int32Array {
  const { stride, words } = layout;
  const shifted = memory.take(32 * words);
  for (let word = 0; word < words - stride - 1; word++) {
    if ((board[word] | board[word + 1] | board[word + stride] | board[word + stride + 1]) === 0) continue;
    for (let bit = 32 * word; bit < 32 * (word + 1); bit++) shifted[bit] = layout.cellsFrom(board, bit);
  }
  return shifted;
}
