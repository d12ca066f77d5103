import { measureLap } from "./lap.js";
import type { Point } from "./nine-moves.js";
import { Cell, cellAt, type Grid, type Track } from "./track.js";
import { NEIGHBOURS, winningWalks } from "./walks.js";

/**
 * Up to `count` cells from which a car can win: those of the track's own cars, and then the nearest road on their side
 * of the line.
 */
export function findStartingCells(track: Track, count: number): Point[] {
  const cells: Point[] = track.cars.map(({ x, y }) => ({ x, y }));
  const isFree = ({ x, y }: Point): boolean =>
    cellAt(track, x, y) === Cell.Road && !cells.some((cell) => cell.x === x && cell.y === y);
  for (let at = 0; at < cells.length && cells.length < count; at++) {
    const beside = NEIGHBOURS.filter(({ x, y }) => x === 0 || y === 0);
    cells.push(...beside.map(({ x, y }) => ({ x: cells[at].x + x, y: cells[at].y + y })).filter(isFree));
  }
  const walks = winningWalks(track, measureLap({ ...track, cars: cells.map((cell) => ({ ...cell, id: "" })) }).starts);
  return cells.filter((_, index) => Number.isFinite(walks[index])).slice(0, count);
}

/** A track with cars on these cells, named from `a` in reading order. */
export function placeCars(grid: Grid, cells: readonly Point[]): Track {
  const cars = cells
    .toSorted((one, other) => one.y - other.y || one.x - other.x)
    .map(({ x, y }, index) => ({ id: String.fromCharCode("a".charCodeAt(0) + index), x, y }));
  return { ...grid, cars };
}
