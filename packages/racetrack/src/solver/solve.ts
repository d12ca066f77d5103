import { checkMotion, type Motion } from "../rules/landing.js";
import { measureLap } from "../rules/lap.js";
import type { Move, Point } from "../rules/nine-moves.js";
import { Cell, cellAt, findCar, type Track } from "../rules/track.js";
import { type Found, type SearchOptions, search } from "./search.js";

/** The settings of `solve`. */
export interface SolveOptions extends SearchOptions {
  /** The character of the car to solve for. Default: the first car. */
  readonly car?: string;
  /** Takes the other cars off the track. Otherwise they stand on their starting cells, as obstacles. */
  readonly alone?: boolean;
  /** Where the car is and how it moves, such as `race.current`. Default: at rest on its starting cell. */
  readonly from?: Motion;
  /** The cells on which other cars stand, in the place of their starting cells. */
  readonly obstacles?: readonly Point[];
  /** The moves with which the route may begin. Default: all. */
  readonly firstMoves?: readonly Move[];
}

/** The best that a car can do. */
export interface Solution extends Found {
  /** The car's character. */
  readonly car: string;
}

/** Finds a route of the fewest moves to the finish. Throws a `SearchError` if that takes more than the memory budget. */
export function solve(track: Track, options: SolveOptions = {}): Solution {
  const own = findCar(track, options.car);
  const { alone = false } = options;
  const car = own.id;
  const { from = measureLap(track).starts[track.cars.indexOf(own)] } = options;
  checkMotion(from);
  if (from.crossings >= 1) return { car, route: [], states: 0 };
  if (cellAt(track, from.x, from.y) === Cell.Wall) return { car, route: null, states: 0 };
  // No other car can still be on the cell where this one now is.
  const others = track.cars.filter((other) => other !== own && (other.x !== from.x || other.y !== from.y));
  const { obstacles = alone ? [] : others, firstMoves } = options;
  return { car, ...search({ grid: track, obstacles, points: [], end: "finish" }, from, options, firstMoves) };
}
