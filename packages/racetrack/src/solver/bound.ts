import type { Motion } from "../rules/landing.js";
import { type Pairs, TILE_HEIGHT, TILE_WIDTH } from "./bitboard.js";
import type { Course } from "./course.js";
import type { Memory } from "./memory.js";
import { NEVER, Shadow } from "./shadow.js";
import { Strips } from "./strips.js";
import type { Terrain } from "./terrain.js";

/** On fewer tiles of road, a whole sweep takes little longer than finding a bound does. */
const LEAST_TILES = 2000;

/** A link between strips costs about as much as a bound saves on this many cells. */
const CELLS_PER_LINK = 5;

/** Takes some of the cars that are about to set off out of `pairs`, and returns the new end. */
export type Sieve = (pairs: Pairs, end: number, vx: number, vy: number, crossings: number, movesMade: number) => number;

/** Tells cars apart by the moves that their two shadows need to finish. No car needs fewer than either. */
export class Bound {
  private readonly shadows: Shadow[];

  constructor(
    /** Those of x, and those of y. */
    strips: readonly Strips[],
    private readonly start: Motion,
    { layout, speedLimit }: Terrain,
    memory: Memory,
  ) {
    // More than the car has, or backing over the line would seem to cost nothing.
    const maxDebt = start.crossings < 0 ? 2 : 1;
    this.shadows = strips.map((cut) => new Shadow(cut, speedLimit[cut.axis], maxDebt, layout, memory));
  }

  /** Drops only cars that cannot finish within so many moves in all, or else at all. */
  keepWithin(limit = Infinity): Sieve {
    const [x, y] = this.shadows;
    return (pairs, end, vx, vy, crossings, movesMade) => {
      const xMoves = x.movesLeft(vx, crossings);
      const yMoves = y.movesLeft(vy, crossings);
      const most = Math.min(limit - movesMade, NEVER - 1);
      let kept = 0;
      for (let index = 0; index < end; index += 2) {
        const word = pairs[index];
        if (Math.max(xMoves[x.groupOf[word]], yMoves[y.groupOf[word]]) > most) continue;
        pairs[kept++] = word;
        pairs[kept++] = pairs[index + 1];
      }
      return kept;
    };
  }

  /**
   * Keeps the foremost tiles of each velocity, since the fast cars may all crash and leave the lead to slower ones.
   * None may back over the line.
   */
  keepLeaders(): Sieve {
    const [x, y] = this.shadows;
    return (pairs, end, vx, vy, crossings) => {
      if (crossings < this.start.crossings) return 0;
      const xMoves = x.movesLeft(vx, crossings);
      const yMoves = y.movesLeft(vy, crossings);
      let least = NEVER - 1;
      let kept = 0;
      for (let index = 0; index < end; index += 2) {
        const word = pairs[index];
        const moves = xMoves[x.groupOf[word]] + yMoves[y.groupOf[word]];
        if (moves > least) continue;
        if (moves < least) kept = 0;
        least = moves;
        pairs[kept++] = word;
        pairs[kept++] = pairs[index + 1];
      }
      return kept;
    };
  }
}

/** The strips for a bound, if the course leads straight to the finish and the bound is likely to save more than it costs. */
export function cutForBound({ grid, points, end }: Course, { tiles }: Terrain): Strips[] | undefined {
  if (end !== "finish" || points.length > 0 || tiles < LEAST_TILES) return undefined;
  const strips = [new Strips(grid, "x"), new Strips(grid, "y")];
  // At worst a move leads from each strip of a line to each of another, as among many pillars.
  const links = strips.flatMap(({ lines }) => lines).reduce((sum, line) => sum + line.length ** 2, 0);
  return CELLS_PER_LINK * links < tiles * TILE_WIDTH * TILE_HEIGHT ? strips : undefined;
}
