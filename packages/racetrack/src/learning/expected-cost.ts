import type { Motion } from "../rules/landing.js";
import { accelerationOf, MOVES } from "../rules/nine-moves.js";
import type { Track } from "../rules/track.js";
import { SearchError } from "../solver/memory.js";
import { chooseSlip, listStarts, stepBarto } from "./barto.js";

/** The settings of `solveBarto`. */
export interface ExpectOptions {
  /** The chance that a move does not accelerate. Default: the track's, or 0.1. */
  readonly slip?: number;
  /** Called often, with the states found and the sweeps over them so far. Throw from it to cancel. */
  readonly onProgress?: (progress: { readonly states: number; readonly sweeps: number }) => void;
}

/** The best that a driver can do under Barto's rules. */
export interface Expectation {
  /** The least expected number of moves, to six decimals; `null` if there is no way to the goal. */
  readonly expected: number | null;
  /** States in which the car can be. */
  readonly states: number;
  /** The chance of a slip that it holds for. */
  readonly slip: number;
}

const MAX_STATES = 1_000_000;
/** Updates of a state's cost. Only a goal that nearly every attempt misses takes so many. */
const MAX_UPDATES = 500_000_000;
/** A cost is off by at most itself times the largest change in a sweep. */
const TOLERANCE = 1e-10;

/** Where a move may lead besides a state. The states are numbered after these, the start cells first. */
const [GOAL, RESTART, FIRST] = [0, 1, 2];
const ACCELERATIONS = MOVES.map(accelerationOf);
const COAST = MOVES.indexOf("NONE");
/** More than any speed on the largest track, both ways. */
const SPEEDS = 256;

/** Finds the least expected cost under Barto's rules. Throws a `SearchError` past a million states. */
export function solveBarto(track: Track, { slip: wanted, onProgress }: ExpectOptions = {}): Expectation {
  const starts = listStarts(track);
  const slip = chooseSlip(track, wanted);
  const successors = listSuccessors(track, starts, onProgress);
  const states = successors.length / MOVES.length;
  // A car can always hit a wall and try another start, so one way to the goal serves every state.
  if (slip === 1 || !successors.includes(GOAL)) return { expected: null, states, slip };
  const costs = new Float64Array(FIRST + states);
  for (let sweeps = 1; sweep(costs, successors, starts.length, slip) > TOLERANCE; sweeps++) {
    onProgress?.({ states, sweeps });
    if (sweeps * states < MAX_UPDATES) continue;
    const least = Math.floor(costs[RESTART]);
    throw new SearchError(`the expected cost is over ${least} moves, and does not settle in time: lower the slip`);
  }
  return { expected: Number(costs[RESTART].toFixed(6)), states, slip };
}

/** For each state that the car can reach, where each of the nine moves leads. */
function listSuccessors(track: Track, starts: readonly Motion[], onProgress: ExpectOptions["onProgress"]): Int32Array {
  const numbers = new Map<number, number>();
  const cars: Motion[] = [];
  const numberOf = (car: Motion): number => {
    const key = ((car.y * track.width + car.x) * 2 - car.crossings) * SPEEDS ** 2 + car.vy * SPEEDS + car.vx;
    const known = numbers.get(key);
    if (known !== undefined) return known;
    if (cars.length === MAX_STATES) {
      throw new SearchError("the track has over a million states under Barto's rules: take a smaller one");
    }
    numbers.set(key, FIRST + cars.length);
    return FIRST + cars.push(car) - 1;
  };
  for (const start of starts) numberOf(start);
  const successors: number[] = [];
  for (let state = 0; state < cars.length; state++) {
    if (state % 4096 === 0) onProgress?.({ states: cars.length, sweeps: 0 });
    for (const acceleration of ACCELERATIONS) {
      const landing = stepBarto(track, cars[state], acceleration);
      successors.push(landing.outcome === "moved" ? numberOf(landing) : landing.outcome === "crash" ? RESTART : GOAL);
    }
  }
  return Int32Array.from(successors);
}

/** One sweep of value iteration, in place and from the states furthest from the start. Returns the largest change. */
function sweep(costs: Float64Array, successors: Int32Array, starts: number, slip: number): number {
  const moves = MOVES.length;
  let change = 0;
  for (let state = costs.length - 1; state >= FIRST; state--) {
    const row = (state - FIRST) * moves;
    let best = Infinity;
    for (let at = row; at < row + moves; at++) if (costs[successors[at]] < best) best = costs[successors[at]];
    const cost = 1 + (1 - slip) * best + slip * costs[successors[row + COAST]];
    if (cost - costs[state] > change) change = cost - costs[state];
    costs[state] = cost;
  }
  costs[RESTART] = costs.subarray(FIRST, FIRST + starts).reduce((sum, cost) => sum + cost) / starts;
  return change;
}
