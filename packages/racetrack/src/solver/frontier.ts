import { accelerationOf, MOVES, type Move } from "../rules/nine-moves.js";
import type { Layout, Pairs, SparseBoard } from "./bitboard.js";
import { advance, type Course, type State } from "./course.js";

/** All that a state holds besides its cell and its velocity. */
export interface Standing {
  readonly crossings: number;
  readonly crossed: number;
}

/** A rectangle of velocities: `left` is the least vx in it, and `top` the least vy. */
export interface VelocityBox {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

/**
 * The states of one standing that a search first reaches after the same number of moves. Those of one velocity are a
 * squad, and the squads lie in one array in the reading order of a box, so that neighbours are read in one sweep.
 */
export class Frontier {
  constructor(
    readonly standing: Standing,
    readonly box: VelocityBox,
    /** Where each squad begins in `pairs`, and where the last one ends. */
    readonly starts: Int32Array,
    readonly pairs: Pairs,
  ) {}

  /** Adds the cars that one move can bring to this velocity. */
  addCarsNear(vx: number, vy: number, board: SparseBoard): void {
    const { left, top, columns, rows } = this.box;
    const from = Math.max(0, vx - 1 - left);
    const to = Math.min(columns, vx + 2 - left);
    const lastRow = from < to ? Math.min(rows - 1, vy + 1 - top) : -1;
    for (let row = Math.max(0, vy - 1 - top); row <= lastRow; row++) {
      board.addAll(this.pairs, this.starts[row * columns + from], this.starts[row * columns + to]);
    }
  }

  holds(bit: number, vx: number, vy: number): boolean {
    const { pairs, starts } = this;
    const { left, top, columns, rows } = this.box;
    if (vx < left || vx >= left + columns || vy < top || vy >= top + rows) return false;
    const squad = (vy - top) * columns + vx - left;
    for (let index = starts[squad]; index < starts[squad + 1]; index += 2) {
      if (pairs[index] === bit >> 5) return (pairs[index + 1] & (1 << (bit & 31))) !== 0;
    }
    return false;
  }
}

/** The velocities that one move leads to from these frontiers, which share a box and are not empty. */
export function boxAround(frontiers: readonly Frontier[]): VelocityBox {
  const { left, top, columns, rows } = frontiers[0].box;
  let firstColumn = columns;
  let lastColumn = 0;
  let firstRow = rows;
  let lastRow = 0;
  for (const { starts } of frontiers) {
    for (let index = 0; index < columns * rows; index++) {
      if (starts[index] === starts[index + 1]) continue;
      firstColumn = Math.min(firstColumn, index % columns);
      lastColumn = Math.max(lastColumn, index % columns);
      firstRow = Math.min(firstRow, (index / columns) | 0);
      lastRow = Math.max(lastRow, (index / columns) | 0);
    }
  }
  return {
    left: left + firstColumn - 1,
    top: top + firstRow - 1,
    columns: lastColumn - firstColumn + 3,
    rows: lastRow - firstRow + 3,
  };
}

/** A car as it sets off on a move: still on its old cell, but with its new velocity. */
export type Launch = State;

/** The move that ends a launch where its velocity takes it. */
export const COAST: Move = "NONE";

const rateEffort = (move: Move): number => Math.abs(accelerationOf(move).x) + Math.abs(accelerationOf(move).y);
const GENTLEST_FIRST = MOVES.toSorted((one, other) => rateEffort(one) - rateEffort(other));

/**
 * The moves that lead to `last`, which sets off from the last frontiers of the `history`.
 * A search keeps no links between states: each move is found again among the few that could have been made.
 */
export function routeTo(
  last: Launch,
  history: readonly (readonly Frontier[])[],
  course: Course,
  layout: Layout,
): Move[] {
  const route: Move[] = [];
  let launches = [last];
  for (const frontiers of history.toReversed()) {
    const { from, move } = findOrigin(launches, frontiers, layout);
    route.push(move);
    launches = launchesOnto(from, history[history.length - route.length - 1] ?? [], course);
  }
  return route.reverse();
}

/** A state of the frontiers from which one of the launches sets off, and the move. Coasting is preferred. */
function findOrigin(
  launches: readonly Launch[],
  frontiers: readonly Frontier[],
  layout: Layout,
): { from: State; move: Move } {
  for (const launch of launches) {
    const frontier = frontiers.find(({ standing }) => sameStanding(standing, launch));
    for (const move of GENTLEST_FIRST) {
      const vx = launch.vx - accelerationOf(move).x;
      const vy = launch.vy - accelerationOf(move).y;
      if (frontier?.holds(layout.toBit(launch.x, launch.y), vx, vy)) return { from: { ...launch, vx, vy }, move };
    }
  }
  throw new Error("the search reached a state that no earlier state leads to");
}

/** The launches that end in `state`, one for each standing in the frontiers before it that fits. */
function launchesOnto(state: State, before: readonly Frontier[], course: Course): Launch[] {
  const { x, y, vx, vy } = state;
  return before
    .map(({ standing: { crossings, crossed } }) => ({ x: x - vx, y: y - vy, vx, vy, crossings, crossed }))
    .filter((launch) => {
      const landing = advance(course, launch, COAST);
      return typeof landing !== "string" && sameStanding(landing, state);
    });
}

/** Whether two states have come equally far. */
export function sameStanding(one: Standing, other: Standing): boolean {
  return one.crossings === other.crossings && one.crossed === other.crossed;
}
