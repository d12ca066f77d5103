import { crossing, type Motion } from "../rules/landing.js";
import type { Point } from "../rules/nine-moves.js";
import { ARROW_X, ARROW_Y, Cell, cellAt, type Grid, isFinish } from "../rules/track.js";
import { NEIGHBOURS } from "../rules/walks.js";

/** The eight steps to a neighbouring cell, the straight ones first. */
const STEPS = NEIGHBOURS.toSorted((one, other) => Math.abs(one.x * one.y) - Math.abs(other.x * other.y));

/**
 * The points that a car from `start` meets before the race is won: it is taken to go the shortest way from each to
 * the next. Those beyond the line could only be reached by driving the lap backwards, which nobody means by them.
 */
export function pointsBeforeFinish(grid: Grid, start: Motion, points: readonly Point[]): readonly Point[] {
  let { crossings } = start;
  for (const [index, point] of points.entries()) {
    crossings += crossingsBetween(grid, index === 0 ? start : points[index - 1], point);
    if (crossings >= 1) return points.slice(0, isFrontOfLine(grid, point) ? index + 1 : index);
  }
  return points;
}

/** Whether a car can win on this very cell. */
function isFrontOfLine(grid: Grid, { x, y }: Point): boolean {
  const cell = cellAt(grid, x, y);
  if (cell === Cell.Goal) return true;
  return isFinish(cell) && cellAt(grid, x - ARROW_X[cell], y - ARROW_Y[cell]) === Cell.Road;
}

/** What the shortest walk between two cells adds to a car's crossings; 0 if there is no walk. */
function crossingsBetween(grid: Grid, from: Point, to: Point): number {
  const seen = new Uint8Array(grid.cells.length);
  seen[from.y * grid.width + from.x] = 1;
  let frontier = [{ x: from.x, y: from.y, crossings: 0 }];
  while (frontier.length > 0) {
    const next: typeof frontier = [];
    for (const { x, y, crossings } of frontier) {
      if (x === to.x && y === to.y) return crossings;
      for (const step of STEPS) {
        const cell = cellAt(grid, x + step.x, y + step.y);
        const index = (y + step.y) * grid.width + x + step.x;
        if (cell === Cell.Wall || seen[index]) continue;
        seen[index] = 1;
        const change = crossing(cellAt(grid, x, y), cell, step.x, step.y);
        next.push({ x: x + step.x, y: y + step.y, crossings: crossings + change });
      }
    }
    frontier = next;
  }
  return 0;
}
