import { type Move, moveToward } from "../move.js";
import type { Layout, Words } from "./bitboard.js";
import { advance, type Course, type State } from "./course.js";

/** All that a state holds besides its cell and its velocity. */
export interface Standing {
  readonly crossings: number;
  readonly crossed: number;
}

/** States that differ only in their cell. */
export interface Squad<Kind extends Standing = Standing> extends Words {
  readonly standing: Kind;
  readonly vx: number;
  readonly vy: number;
}

/** The states that a search first reaches after the same number of moves. */
export type Frontier = readonly Squad[];

/** A car as it sets off on a move: still on its old cell, but with its new velocity. */
export type Launch = State;

/** The move that ends a launch where its velocity takes it. */
export const COAST: Move = "NONE";

/**
 * The moves that lead to `last`, which sets off from the last of `frontiers`.
 * A search keeps no links between states: each move is found again among the few that could have been made.
 */
export function routeTo(last: Launch, frontiers: readonly Frontier[], course: Course, layout: Layout): Move[] {
  const route: Move[] = [];
  let launches = [last];
  for (const frontier of frontiers.toReversed()) {
    const { from, move } = findOrigin(launches, frontier, layout);
    route.push(move);
    launches = launchesOnto(from, frontiers[frontiers.length - route.length - 1] ?? [], course);
  }
  return route.reverse();
}

/** A state of the frontier from which one of the launches sets off, and the move. Coasting is preferred. */
function findOrigin(launches: readonly Launch[], frontier: Frontier, layout: Layout): { from: State; move: Move } {
  for (const launch of launches) {
    const bit = layout.bitOf(launch.x, launch.y);
    const effort = ({ vx, vy }: Squad): number => (launch.vx - vx) ** 2 + (launch.vy - vy) ** 2;
    const squad = frontier
      .filter((squad) => effort(squad) <= 2 && sameStanding(squad.standing, launch))
      .sort((one, other) => effort(one) - effort(other))
      .find((squad) => holds(squad, bit));
    if (!squad) continue;
    const { vx, vy } = squad;
    return { from: { ...launch, vx, vy }, move: moveToward(launch.vx - vx, launch.vy - vy) };
  }
  throw new Error("the search reached a state that no earlier state leads to");
}

/** The launches that end in `state`, one for each standing in the frontier before it that fits. */
function launchesOnto(state: State, before: Frontier, course: Course): Launch[] {
  const { x, y, vx, vy } = state;
  return [...new Set(before.map(({ standing }) => standing))]
    .map(({ crossings, crossed }) => ({ x: x - vx, y: y - vy, vx, vy, crossings, crossed }))
    .filter((launch) => {
      const landing = advance(course, launch, COAST);
      return typeof landing !== "string" && sameStanding(landing, state);
    });
}

/** Whether two states have come equally far. */
export function sameStanding(one: Standing, other: Standing): boolean {
  return one.crossings === other.crossings && one.crossed === other.crossed;
}

function holds({ pairs, start, end }: Words, bit: number): boolean {
  for (let index = start; index < end; index += 2) {
    if (pairs[index] === bit >> 5) return (pairs[index + 1] & (1 << (bit & 31))) !== 0;
  }
  return false;
}
