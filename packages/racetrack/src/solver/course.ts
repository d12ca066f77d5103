import { type Motion, pathBetween, step } from "../rules/landing.js";
import type { Move, Point } from "../rules/nine-moves.js";
import type { Grid } from "../rules/track.js";

/** What a search looks for: a way past the obstacles and over the points in order, to its end. */
export interface Course {
  readonly grid: Grid;
  readonly obstacles: readonly Point[];
  readonly points: readonly Point[];
  /** Where the course ends: on the finish line, or on its last point, for a car that passes this test there. */
  readonly end: "finish" | ((car: Motion) => boolean);
}

/** A car on a course, and how many of the points it has crossed. */
export interface State extends Motion {
  readonly crossed: number;
}

/** How many of `points` a car has crossed once it has driven along `path`, if it had `crossed` some before. */
export function pointsCrossed(points: readonly Point[], crossed: number, path: readonly Point[]): number {
  let count = crossed;
  for (const { x, y } of path) {
    while (count < points.length && points[count].x === x && points[count].y === y) count++;
  }
  return count;
}

/** Plays one move by the full rules. It has `failed` if the car crashes, or finishes before its time. */
export function advance(course: Course, from: State, move: Move): State | "arrived" | "failed" {
  const { grid, obstacles, points, end } = course;
  const { x, y, vx, vy, crossings, outcome } = step(grid, from, move, obstacles);
  if (outcome === "crash") return "failed";
  const crossed = points.length === 0 ? 0 : pointsCrossed(points, from.crossed, pathBetween(from, { x, y }));
  const state = { x, y, vx, vy, crossings, crossed };
  if (outcome === "finish") return crossed === points.length && end === "finish" ? "arrived" : "failed";
  if (end === "finish" || crossed < points.length) return state;
  return end(state) ? "arrived" : "failed";
}
