import type { Motion } from "../rules/landing.js";
import { MOVES, type Move } from "../rules/nine-moves.js";
import { Bound, cutForBound, type Sieve } from "./bound.js";
import type { Course } from "./course.js";
import { DEFAULT_MEMORY_BUDGET, Memory } from "./memory.js";
import { Sweep } from "./sweep.js";
import { surveyTerrain } from "./terrain.js";

/** How far a search has come. */
export interface SearchProgress {
  /** No route has this many moves, or fewer. On a large track it stays 0 at first, during a quick look ahead. */
  readonly moves: number;
  /** States of the car visited so far. */
  readonly states: number;
}

/** The settings of a search. */
export interface SearchOptions {
  /** Called each time that the search looks one move further. Throw from it to cancel the search. */
  readonly onProgress?: (progress: SearchProgress) => void;
  /** Bytes after which the search gives up with a `SearchError`. Default: 800 MiB. */
  readonly memoryBudget?: number;
}

/** What a search found. */
export interface Found {
  /** A route of the fewest moves, or `null` if there is none. */
  readonly route: Move[] | null;
  /** States of the car that the search visited. */
  readonly states: number;
}

/**
 * Finds a route of the fewest moves along a course, for a car that begins with one of `firstMoves`.
 * On a large track a scout first finds some good route, and then only the cars that may equal it are followed.
 */
export function search(
  course: Course,
  start: Motion,
  { onProgress, memoryBudget = DEFAULT_MEMORY_BUDGET }: SearchOptions = {},
  firstMoves: readonly Move[] = MOVES,
): Found {
  const memory = new Memory(memoryBudget);
  const terrain = surveyTerrain(course, start, memory);
  let states = 0;
  const sweep = (sieve?: Sieve, isScout = false): Move[] | null =>
    new Sweep(course, terrain, memory.branch(), sieve).run(start, firstMoves, (moves, found) => {
      states += found;
      // A scout rules out no route.
      if (moves > 0) onProgress?.({ moves: isScout ? 0 : moves, states });
    });
  const strips = cutForBound(course, terrain);
  const bound = strips && new Bound(strips, start, terrain, memory);
  const scouted = bound && sweep(bound.keepLeaders(), true);
  const route = sweep(bound?.keepWithin(scouted?.length));
  return { route, states };
}
