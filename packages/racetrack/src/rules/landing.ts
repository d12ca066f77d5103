import { accelerationOf, type Move, type Point } from "./nine-moves.js";
import { ARROW_X, ARROW_Y, Cell, cellAt, type Grid, isFinish } from "./track.js";

/** All that decides where a car can go next. */
export interface Motion extends Point {
  /** Cells a turn to the right. */
  readonly vx: number;
  /** Cells a turn downwards. */
  readonly vy: number;
  /** Crossings of the finish line along its arrow, less those against it, from where `race.starts` has it. 1 wins. */
  readonly crossings: number;
}

/** Where a move ends: at its full length, or on the cell of the crash or the finish. */
export interface Landing extends Motion {
  readonly outcome: "moved" | "crash" | "finish";
}

/** How far Bresenham's line of `length` cells has come along one axis after `steps`. A tie stays near the start. */
export function along(delta: number, steps: number, length: number): number {
  const distance = ((steps * Math.abs(delta) + ((length - 1) >> 1)) / length) | 0;
  return delta < 0 ? 0 - distance : distance;
}

/** The cells on Bresenham's line from `from` (left out) to `to`. */
export function pathBetween(from: Point, to: Point): Point[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  const path: Point[] = [];
  for (let steps = 1; steps <= length; steps++) {
    path.push({ x: from.x + along(dx, steps, length), y: from.y + along(dy, steps, length) });
  }
  return path;
}

/** What a step of (dx, dy) from one kind of cell to another adds to a car's crossings. */
export function crossing(from: number, to: number, dx: number, dy: number): -1 | 0 | 1 {
  if (isFinish(from) === isFinish(to)) return 0;
  if (to === Cell.Goal) return 1;
  if (isFinish(to)) return dx * ARROW_X[to] + dy * ARROW_Y[to] > 0 ? 1 : 0;
  return dx * ARROW_X[from] + dy * ARROW_Y[from] < 0 ? -1 : 0;
}

export function hasPoint(points: readonly Point[], x: number, y: number): boolean {
  for (const point of points) if (point.x === x && point.y === y) return true;
  return false;
}

/** Refuses a bare point, such as one of `track.cars`, in the place of a `Motion`. */
export function checkMotion({ x, y, vx, vy, crossings }: Motion): void {
  if (Number.isInteger(x + y + vx + vy + crossings)) return;
  throw new TypeError("a car needs whole numbers for x, y, vx, vy and crossings, as race.current has");
}

/** Where a move takes a car, with other cars standing on `obstacles`. Changes nothing. */
export function step(grid: Grid, car: Motion, move: Move, obstacles: readonly Point[] = []): Landing {
  checkMotion(car);
  const acceleration = accelerationOf(move);
  const vx = car.vx + acceleration.x;
  const vy = car.vy + acceleration.y;
  let { x, y, crossings } = car;
  const length = Math.max(Math.abs(vx), Math.abs(vy));
  let cell = cellAt(grid, x, y);
  for (let steps = 1; steps <= length; steps++) {
    const dx = car.x + along(vx, steps, length) - x;
    const dy = car.y + along(vy, steps, length) - y;
    const from = cell;
    x += dx;
    y += dy;
    cell = cellAt(grid, x, y);
    if (cell === Cell.Wall || hasPoint(obstacles, x, y)) return { x, y, vx, vy, crossings, outcome: "crash" };
    crossings += crossing(from, cell, dx, dy);
    if (crossings === 1) return { x, y, vx, vy, crossings, outcome: "finish" };
  }
  return { x, y, vx, vy, crossings, outcome: "moved" };
}

/** The cells that a car passes on its way from `from` (left out) to a landing, which may have cut the move short. */
export function pathTo(from: Point, landing: Landing): Point[] {
  const steps = Math.max(Math.abs(landing.x - from.x), Math.abs(landing.y - from.y));
  return pathBetween(from, { x: from.x + landing.vx, y: from.y + landing.vy }).slice(0, steps);
}
