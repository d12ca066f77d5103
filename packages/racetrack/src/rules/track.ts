import type { Point } from "./nine-moves.js";

/**
 * The kinds of cell in `Track.cells`. A finish cell is named by the way in which it must be crossed.
 * A course's track has `Goal` cells instead, which win from any side.
 */
export const Cell = { Road: 0, Wall: 1, FinishRight: 2, FinishLeft: 3, FinishDown: 4, FinishUp: 5, Goal: 6 } as const;

/** How each kind of cell is drawn, indexed by kind. */
export const CELL_CHARACTERS = " #><v^*";

/** The line above a grid with goal cells. In any other track file, their character is a car. */
export const GOAL_LEGEND = "goal cells: *";

/** The way each kind of cell points, indexed by kind; zero for road, wall and goal. */
export const ARROW_X: readonly number[] = [0, 0, 1, -1, 0, 0, 0];
export const ARROW_Y: readonly number[] = [0, 0, 0, 0, 1, -1, 0];

/** The most cars on a track. */
export const MAX_CARS = 9;

/** A car's character and the cell on which it starts. */
export interface Start extends Point {
  readonly id: string;
}

/** The ground that cars drive on. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** One `Cell` for each cell, row by row. Cars are not in it. */
  readonly cells: Uint8Array;
}

/** A grid, and its cars in the order in which they move. */
export interface Track extends Grid {
  readonly cars: readonly Start[];
  /** A course's start cells after the ninth. They hold no car, but Barto's rules start from them too. */
  readonly spareStarts?: readonly Point[];
  /** The chance of a slip under Barto's rules, if the track's file names one. */
  readonly slip?: number;
}

/** The kind of the cell at (x, y), as a value of {@link Cell}. All that lies off the grid is wall. */
export function cellAt({ width, height, cells }: Grid, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? Cell.Wall : cells[y * width + x];
}

/** Whether a kind of cell belongs to the finish line or the goal. */
export function isFinish(cell: number): boolean {
  return cell >= Cell.FinishRight;
}

/** The text of a track, which `parseTrack` reads back. Pass `cars` to draw them somewhere else than at the start. */
export function formatTrack(track: Track, cars: readonly Start[] = track.cars): string {
  const legend = track.cells.includes(Cell.Goal) ? [GOAL_LEGEND] : [];
  return `${[...legend, ...drawRows(track, cars)].join("\n")}\n`;
}

/** Each row of a grid as text, with these cars on it. */
export function drawRows({ width, height, cells }: Grid, cars: readonly Start[]): string[] {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => CELL_CHARACTERS[cell]),
  );
  // A car that left the grid shows on the edge that it went over.
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  for (const { id, x, y } of cars) rows[within(y, height)][within(x, width)] = id;
  return rows.map((row) => row.join(""));
}

/** Refuses a track's text in the place of the track. */
export function checkParsed(track: Track): void {
  if (!Array.isArray(track?.cars)) throw new TypeError("this needs a track: read its text with parseTrack first");
}

/** The car with this character (default: the first). Throws a `RangeError` if there is none. */
export function findCar(track: Track, car?: string): Start {
  checkParsed(track);
  const own = track.cars.find(({ id }) => id === (car ?? id));
  if (own) return own;
  const cars = track.cars.map(({ id }) => id).join(", ");
  throw new RangeError(`the track has no car ${JSON.stringify(car)}: its cars are ${cars}`);
}
