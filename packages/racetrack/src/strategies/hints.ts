import { wayToStop } from "../rules/braking.js";
import { hasPoint, type Landing, type Motion, pathTo, step } from "../rules/landing.js";
import type { Move, Point } from "../rules/nine-moves.js";
import { type Car, isParked, type Race } from "../rules/race.js";
import type { Grid } from "../rules/track.js";
import type { Solution, SolveOptions } from "../solver/solve.js";
import { isStanding, safestMoves } from "./traffic.js";

/** `solve` on the race's track, perhaps in another thread. The race may go on meanwhile: it is read only beforehand. */
export type Solver = (options: Pick<SolveOptions, "car" | "from" | "obstacles" | "firstMoves">) => Promise<Solution>;

/** A route of the fewest moves, and where each move ends. With no way to the finish, both are empty. */
export interface BestLine {
  readonly from: Motion;
  readonly moves: readonly Move[];
  readonly stops: readonly Landing[];
}

/** The best line from where a car is. */
export interface Hint extends BestLine {
  /** The move to make. Without a line, it waits for a car that may yet clear the way; with no hope of that, it is null. */
  readonly move: Move | null;
}

/** Another car that has stopped or crashed. */
export interface Blocker extends Point {
  /** The first move of the car that it is in the way of, counted from 1, at which it stood there. */
  readonly since: number;
}

const toPoint = ({ x, y }: Point): Point => ({ x, y });

/** Where each move ends, up to a crash or the finish. */
export function traceLine(grid: Grid, from: Motion, moves: readonly Move[]): BestLine {
  const stops: Landing[] = [];
  for (const move of moves) {
    const landing = step(grid, stops.at(-1) ?? from, move);
    stops.push(landing);
    if (landing.outcome !== "moved") break;
  }
  return { from, moves: moves.slice(0, stops.length), stops };
}

/** The current car's best line round all cars that stand. Those that move are given way to, as `pathFinder` does. */
export async function findHint(race: Race, solver: Solver): Promise<Hint> {
  const { track, current } = race;
  const { id: car, x, y, vx, vy, crossings } = current;
  const from = { x, y, vx, vy, crossings };
  const others = race.cars.filter((other) => other !== current);
  const standing = others.filter(isStanding).map(toPoint);
  const parked = others.filter(isParked).map(toPoint);
  const safest = safestMoves(race);
  const firstMoves = standing.length < others.length ? safest : undefined;

  const { route } = await solver({ car, from, obstacles: standing, firstMoves });
  if (route) return { ...traceLine(track, from, route), move: route[0] };
  const mayClear = parked.length < others.length && (await solver({ car, from, obstacles: parked })).route !== null;
  const [braking = "NONE"] = wayToStop(track, from, standing) ?? [];
  const waiting = safest.includes(braking) ? braking : safest[0];
  return { ...traceLine(track, from, []), move: mayClear ? waiting : null };
}

/** The cars that stand in the way of `car` now. Of those that have had no turn yet, only the ones that will `stay`. */
export function findBlockers({ cars, starts }: Race, car: Car, stays: (other: Car) => boolean): Blocker[] {
  return cars.flatMap((other, index) => {
    if (other === car || !isStanding(other) || (other.history.length === 0 && !stays(other))) return [];
    const { x, y, history } = other;
    const arrival = [starts[index], ...history].findLastIndex((stop) => stop.x !== x || stop.y !== y) + 1;
    return [{ x, y, since: index < cars.indexOf(car) ? arrival : arrival + 1 }];
  });
}

/** A car's best race from its start. It steers round each blocker, unless it is past before that one stops. */
export async function findBestRace(
  race: Race,
  car: Car,
  blockers: readonly Blocker[],
  solver: Solver,
): Promise<BestLine> {
  const from = race.starts[race.cars.indexOf(car)];
  const driven = car.history.at(-1)?.outcome === "finish" ? car.history.map(({ move }) => move) : undefined;
  const obstacles = blockers.filter(({ since }) => since <= 1);
  for (;;) {
    const { route } = await solver({ car: car.id, from, obstacles: [...obstacles] });
    // An obstacle bars its cell for the whole race, and the car may have found a moment when it was free.
    if (driven && (!route || driven.length < route.length)) return traceLine(race.track, from, driven);
    const line = traceLine(race.track, from, route ?? []);
    const hit = blockers.filter((blocker) => runsInto(line, blocker));
    if (hit.length === 0) return line;
    obstacles.push(...hit);
  }
}

function runsInto({ from, stops }: BestLine, { x, y, since }: Blocker): boolean {
  return stops.some((stop, index) => index + 1 >= since && hasPoint(pathTo(stops[index - 1] ?? from, stop), x, y));
}
