import type { Layout } from "./bitboard.js";
import type { Memory } from "./memory.js";
import { compose, type Relation, repeat, toRelation } from "./relation.js";
import type { Groups, Strips } from "./strips.js";

/** The moves to the finish from where none lead there. */
export const NEVER = 2 ** 16 - 1;

/**
 * The race as its shadow on one axis. There a car must speed up and brake as ever, but goes across the axis as it likes,
 * within its strip. Each real route is a route of the shadow too, so no car needs fewer moves than its shadow does.
 * A shadow has so few states that all are solved at once, backwards from the win.
 *
 * A node is a strip and a debt, the crossings that a car is behind. One more node is the win.
 */
export class Shadow {
  /** For each word, its group of tiles. */
  readonly groupOf: Int32Array;
  private readonly groups: Groups;
  private readonly win: number;
  /** By velocity and then by node, the moves to the win for a car that sets off so. */
  private readonly moves: Uint16Array;
  private readonly movesByGroup = new Map<number, Uint16Array>();

  constructor(
    private readonly strips: Strips,
    private readonly maxSpeed: number,
    /** Any greater debt is forgiven. */
    private readonly maxDebt: number,
    layout: Layout,
    private readonly memory: Memory,
  ) {
    this.groupOf = memory.take(layout.words);
    this.groups = strips.groupTiles(layout, this.groupOf);
    this.win = strips.count * (maxDebt + 1);
    this.moves = memory.takeShort((this.win + 1) * (2 * maxSpeed + 1)).fill(NEVER);
    this.solve(this.listOrigins(memory.branch()));
  }

  /** For each group of tiles, the fewest moves in which a car wins that sets off from there with this velocity. */
  movesLeft(velocity: number, crossings: number): Uint16Array {
    const start = (velocity + this.maxSpeed) * (this.win + 1) + Math.min(-crossings, this.maxDebt) * this.strips.count;
    const known = this.movesByGroup.get(start);
    if (known) return known;
    const { rest, strip } = this.groups;
    const least = this.memory.takeShort(strip.length);
    least[0] = NEVER;
    for (let group = 1; group < least.length; group++) {
      least[group] = Math.min(least[rest[group]], this.moves[start + strip[group]]);
    }
    this.movesByGroup.set(start, least);
    return least;
  }

  /** For each velocity from the least up, the nodes from which a move with it leads to each node. */
  private listOrigins(memory: Memory): Relation[] {
    const standing = repeat(this.stepBack(0), memory);
    const [backwards, forwards] = [-1, 1].map((ahead) => {
      const step = compose(this.stepBack(ahead), standing, memory);
      const origins = [standing];
      while (origins.length <= this.maxSpeed) origins.push(compose(origins[origins.length - 1], step, memory));
      return origins.slice(1);
    });
    return [...backwards.reverse(), standing, ...forwards];
  }

  /** The nodes from which one step, so far along the axis, leads to each node. */
  private stepBack(ahead: number): Relation {
    const { strips, maxDebt, win } = this;
    const origins = Array.from({ length: win + 1 }, (): number[] => []);
    // A win cuts its move short.
    origins[win].push(win);
    strips.forEachStep(ahead, (from, to, crossings) => {
      for (let debt = 0; debt <= maxDebt; debt++) {
        const owed = Math.min(debt - crossings, maxDebt);
        origins[owed < 0 ? win : owed * strips.count + to].push(debt * strips.count + from);
      }
    });
    return toRelation(origins);
  }

  private solve(origins: readonly Relation[]): void {
    const { moves, win } = this;
    const nodes = win + 1;
    let reached = origins.map((_, row) => row * nodes + win);
    for (let count = 1; reached.length > 0; count++) {
      const earlier: number[] = [];
      for (const state of reached) {
        const node = state % nodes;
        const own = (state - node) / nodes;
        for (let row = Math.max(0, own - 1); row <= own + 1 && row < origins.length; row++) {
          const { starts, items } = origins[row];
          for (let at = starts[node]; at < starts[node + 1]; at++) {
            const origin = row * nodes + items[at];
            if (moves[origin] !== NEVER) continue;
            moves[origin] = Math.min(count, NEVER - 1);
            earlier.push(origin);
          }
        }
      }
      reached = earlier;
    }
  }
}
