import { MOVES } from "../rules/nine-moves.js";
import type { Track } from "../rules/track.js";
import { SearchError } from "../solver/memory.js";
import { chooseSlip, listStarts } from "./barto.js";
import { FIRST, GOAL, listSuccessors } from "./successors.js";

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

/** A greater cost could not be given to six decimals. */
const MAX_COST = 1_000_000;
/** The share by which costs may still change in a sweep: in the first round, and in the last. */
const [ROUGH, EXACT] = [1e-2, 1e-13];

const COAST = MOVES.indexOf("NONE");

/** Finds the least expected cost under Barto's rules. Throws a `SearchError` past a million states, or a million moves. */
export function solveBarto(track: Track, { slip: wanted, onProgress }: ExpectOptions = {}): Expectation {
  const starts = listStarts(track);
  const slip = chooseSlip(track, wanted);
  const successors = listSuccessors(track, starts, (states) => onProgress?.({ states, sweeps: 0 }));
  const states = successors.length / MOVES.length;
  // A car can always hit a wall and try another start, so one way to the goal serves every state.
  if (slip === 1 || !successors.includes(GOAL)) return { expected: null, states, slip };
  const attempt = new Attempt(successors, starts.length, slip);
  let sweeps = 0;
  for (let tolerance = ROUGH; ; tolerance = Math.max(EXACT, tolerance / 100)) {
    while (attempt.sweep() > tolerance) onProgress?.({ states, sweeps: ++sweeps });
    const cut = attempt.reprice();
    if (tolerance > EXACT || Math.abs(cut) > 1e-11 * attempt.prize) continue;
    if (attempt.prize < MAX_COST) return { expected: Number(attempt.prize.toFixed(6)), states, slip };
    throw new SearchError("the best driver expects over a million moves: lower the slip");
  }
}

/**
 * One attempt, up to the goal or a crash, in which the goal pays a prize. The least expected cost is the prize at which
 * the best attempt breaks even. Newton's method finds it in a few rounds, however seldom an attempt succeeds, where
 * value iteration through the restarts would take sweeps in proportion to the cost.
 */
class Attempt {
  prize = MAX_COST;
  /** From each state on, the expected moves less the expected prize. */
  private readonly costs: Float64Array;
  /** From each state, the chance of the goal. */
  private readonly chances: Float64Array;

  constructor(
    private readonly successors: Int32Array,
    private readonly starts: number,
    private readonly slip: number,
  ) {
    this.costs = new Float64Array(FIRST + successors.length / MOVES.length);
    this.chances = new Float64Array(this.costs.length);
    this.costs[GOAL] = -this.prize;
    this.chances[GOAL] = 1;
  }

  /** Value iteration, in place and from the states furthest from the start. Returns the largest share of change. */
  sweep(): number {
    const { costs, chances, successors, slip } = this;
    const moves = MOVES.length;
    let change = 0;
    for (let state = costs.length - 1; state >= FIRST; state--) {
      const row = (state - FIRST) * moves;
      let best = state;
      let least = Infinity;
      for (let at = row; at < row + moves; at++) {
        const next = successors[at];
        if (costs[next] >= least || next === state) continue;
        best = next;
        least = costs[next];
      }
      // A car at rest tries until it gets away.
      const coast = successors[row + COAST];
      const cost = coast === state ? 1 / (1 - slip) + least : 1 + (1 - slip) * least + slip * costs[coast];
      chances[state] = coast === state ? chances[best] : (1 - slip) * chances[best] + slip * chances[coast];
      const scale = 1 + Math.abs(cost) + chances[state] * this.prize;
      change = Math.max(change, Math.abs(cost - costs[state]) / scale);
      costs[state] = cost;
    }
    return change;
  }

  /** Sets the prize at which the present way of driving breaks even, within the limit. Returns by how much it fell. */
  reprice(): number {
    const { costs, chances } = this;
    const sumOverStarts = (values: Float64Array): number =>
      values.subarray(FIRST, FIRST + this.starts).reduce((sum, value) => sum + value);
    const prize = Math.min(MAX_COST, this.prize + sumOverStarts(costs) / sumOverStarts(chances));
    const cut = this.prize - prize;
    for (let state = 0; state < costs.length; state++) costs[state] += cut * chances[state];
    costs[GOAL] = -prize;
    this.prize = prize;
    return cut;
  }
}
