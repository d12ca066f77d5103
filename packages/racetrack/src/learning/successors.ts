import type { Landing, Motion } from "../rules/landing.js";
import { accelerationOf, MOVES } from "../rules/nine-moves.js";
import type { Grid } from "../rules/track.js";
import { SearchError } from "../solver/memory.js";
import { stepBarto } from "./barto.js";

const MAX_STATES = 1_000_000;

/** Where a move may lead besides a state. The states are numbered after these, the start cells first. */
export const GOAL = 0;
const RESTART = 1;
export const FIRST = 2;

const ACCELERATIONS = MOVES.map(accelerationOf);
/** More than any speed on the largest track, both ways. */
const SPEEDS = 256;

/**
 * For each state that the car can reach under Barto's rules, where each of the nine moves leads. A state can only have
 * come from one place with one velocity, so it is looked up by that launch, which up to nine other states share.
 */
export function listSuccessors(grid: Grid, starts: readonly Motion[], onStates: (states: number) => void): Int32Array {
  const cars = [...starts];
  /** For each cell and number of crossings, where each velocity leads from there. */
  const places = new Map<number, Map<number, number>>();
  const launchesFrom = ({ x, y, crossings }: Motion): Map<number, number> => {
    const place = (y * grid.width + x) * 2 - crossings;
    const launches = places.get(place) ?? new Map<number, number>();
    if (launches.size === 0) places.set(place, launches);
    return launches;
  };
  const number = (landing: Landing): number => {
    if (landing.outcome !== "moved") return landing.outcome === "crash" ? RESTART : GOAL;
    if (cars.length < MAX_STATES) return FIRST + cars.push(landing) - 1;
    throw new SearchError("the track has over a million states under Barto's rules: take a smaller one");
  };
  for (const [index, start] of starts.entries()) launchesFrom(start).set(0, FIRST + index);
  // Its pages take memory only once they are written to.
  const successors = new Int32Array(Math.max(MAX_STATES, starts.length) * MOVES.length);
  let end = 0;
  for (let state = 0; state < cars.length; state++) {
    if (state % 4096 === 0) onStates(cars.length);
    const car = cars[state];
    const launches = launchesFrom(car);
    for (const acceleration of ACCELERATIONS) {
      const velocity = (car.vy + acceleration.y) * SPEEDS + car.vx + acceleration.x;
      let next = launches.get(velocity);
      if (next === undefined) {
        next = number(stepBarto(grid, car, acceleration));
        launches.set(velocity, next);
      }
      successors[end++] = next;
    }
  }
  return successors.slice(0, end);
}
