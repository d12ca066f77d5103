import { motionKey } from "../rules/braking.js";
import { type Landing, type Motion, step } from "../rules/landing.js";
import { measureLap } from "../rules/lap.js";
import type { Move, Point } from "../rules/nine-moves.js";
import { findCar, type Track } from "../rules/track.js";
import type { SearchOptions } from "../solver/search.js";
import { type SolveOptions, solve } from "../solver/solve.js";
import { leaveAlone } from "./time-trial.js";
import { PLAINEST_FIRST, WayHome } from "./way-home.js";

/** Whose runs are reviewed, and which cars stand in the way throughout: as for `solve`. */
export type ReviewerOptions = Pick<SolveOptions, "car" | "alone" | "obstacles">;

/** The settings of one review. */
export interface ReviewOptions extends SearchOptions {
  /** For each move, where the moving cars were. The car crashes on them, but the fewest moves are counted without them. */
  readonly traffic?: readonly (readonly Point[])[];
}

/** A move that cost time, or the race. */
export interface Loss {
  /** Its number, from 1. */
  readonly move: number;
  /** The fewest moves left after it, plus one, less the fewest left before it. Null if it left no way home. */
  readonly cost: number | null;
  readonly played: Move;
  readonly better: Move;
  /** A route of the fewest moves from before the move. It begins with `better`. */
  readonly route: readonly Move[];
  /** Whether traffic was in the way of every move that would have cost nothing. */
  readonly blocked: boolean;
}

/** What a run did, and where it could have done better. */
export interface Review {
  readonly outcome: "finish" | "crash" | "unfinished";
  /** The moves made, up to a crash or the finish. */
  readonly moves: number;
  /** The fewest moves from the start, or null if there is no route. */
  readonly best: number | null;
  /** In the order of the moves. The costs of a finished run add up to `moves` less `best`. */
  readonly losses: readonly Loss[];
  /** The car at the start, and after each move. */
  readonly stops: readonly Motion[];
}

/** Reviews runs of one car on one track. They share their searches, so keep it for the next run. */
export class Reviewer {
  private readonly start: Motion;
  private readonly obstacles: readonly Point[];
  private readonly wayHome: WayHome;
  private readonly solved = new Map<string, Move[] | null>();
  /** A car that dawdles loses time in one place again and again, and those losses share their route. */
  private readonly tabledRoutes = new Map<string, readonly Move[]>();

  /** Throws a `RangeError` for an unknown car. */
  constructor(
    private readonly track: Track,
    { car, alone = false, obstacles }: ReviewerOptions = {},
  ) {
    const own = findCar(track, car);
    const raced = alone ? leaveAlone(track, car) : track;
    this.start = measureLap(raced).starts[raced.cars.indexOf(own)];
    this.obstacles = obstacles ?? raced.cars.filter((other) => other !== own);
    this.wayHome = new WayHome(track, this.obstacles);
  }

  /** Moves after a crash or the finish are left out. Throws a `SearchError` as `solve` does. */
  review(moves: readonly Move[], options: ReviewOptions = {}): Review {
    const land = (from: Motion, index: number, move: Move): Landing =>
      step(this.track, from, move, [...this.obstacles, ...(options.traffic?.[index] ?? [])]);
    const stops = [this.start];
    let ending: Landing["outcome"] = "moved";
    for (let index = 0; index < moves.length && ending === "moved"; index++) {
      const landing = land(stops[index], index, moves[index]);
      stops.push(landing);
      ending = landing.outcome;
    }
    const made = stops.length - 1;
    const best = this.solveFrom(this.start, options)?.length ?? null;
    const summary = { outcome: ending === "moved" ? "unfinished" : ending, moves: made, best, stops } as const;
    if (best === null) return { ...summary, losses: [] };

    let lastWithWay = ending === "crash" ? made - 1 : made;
    while (!this.solveFrom(stops[lastWithWay], options)) lastWithWay--;
    const leftAt = (index: number): number =>
      this.countInTable(stops[index], options) ?? this.findRoute(stops[index], options).length;
    const describe = (index: number, cost: number | null): Loss => {
      const quickest = this.findRoute(stops[index], options);
      const isFree = land(stops[index], index, quickest[0]).outcome !== "crash";
      const free = isFree
        ? quickest
        : this.findFreeRoute(quickest.length, (move) => land(stops[index], index, move), options);
      const route = free ?? quickest;
      return { move: index + 1, cost, played: moves[index], better: route[0], route, blocked: !free };
    };
    // No move gains time, so a stretch that loses none as a whole needs no closer look.
    const findLosses = (first: number, last: number): Loss[] => {
      const cost = last + leftAt(last) - first - leftAt(first);
      if (cost === 0) return [];
      const middle = (first + last) >> 1;
      return middle === first ? [describe(first, cost)] : [...findLosses(first, middle), ...findLosses(middle, last)];
    };
    const fatal = lastWithWay < made ? [describe(lastWithWay, null)] : [];
    return { ...summary, losses: [...findLosses(0, lastWithWay), ...fatal] };
  }

  /** A route of `length` moves whose first move gets past the traffic, if there is one. */
  private findFreeRoute(length: number, land: (move: Move) => Landing, options: SearchOptions): Move[] | undefined {
    for (const move of PLAINEST_FIRST) {
      const landing = land(move);
      const rest = landing.outcome === "crash" ? null : this.solveFrom(landing, options);
      if (rest?.length === length - 1) return [move, ...rest];
    }
    return undefined;
  }

  /** Only for a car that has a way home: the table would look for ever for one that has none. */
  private countInTable(from: Motion, { onProgress }: SearchOptions): number | undefined {
    return from.crossings === 1 ? 0 : this.wayHome.countMoves(from, onProgress);
  }

  private findRoute(from: Motion, options: SearchOptions): readonly Move[] {
    if (this.countInTable(from, options) === undefined) return this.solveFrom(from, options) ?? [];
    const key = motionKey(from);
    const route = this.tabledRoutes.get(key) ?? this.wayHome.findRoute(from);
    this.tabledRoutes.set(key, route);
    return route;
  }

  private solveFrom(from: Motion, { onProgress, memoryBudget }: SearchOptions): Move[] | null {
    const key = motionKey(from);
    const { track, obstacles, solved } = this;
    if (!solved.has(key)) solved.set(key, solve(track, { from, obstacles, onProgress, memoryBudget }).route);
    return solved.get(key) ?? null;
  }
}
