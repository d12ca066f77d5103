import { motionKey, wayToStop } from "../rules/braking.js";
import type { Move, Point } from "../rules/nine-moves.js";
import { type Decision, type DriverStatus, listRivals, type Race } from "../rules/race.js";
import { advance, type Course, type State } from "../solver/course.js";
import { isStanding, rateRisk, safestMoves } from "./traffic.js";

/** A route, and the course that it was found for. */
export interface Routed {
  readonly course: Course;
  readonly route: readonly Move[];
}

/** Finds the current car a route past `obstacles` that begins with one of `firstMoves`. */
export type Planner = (obstacles: readonly Point[], firstMoves?: readonly Move[]) => Routed | null;

/** What a car means to do while its `situation` lasts. */
interface Intent {
  readonly situation: string;
  readonly status: DriverStatus;
  /** The move for each state along the way. A race that is taken back to one of them finds its move still there. */
  readonly moves: Map<string, Move>;
}

/** New plans on one leg after which a car counts as held up, so that the round limit ends cars' endless dodging. */
const MAX_PLANS = 1000;

/**
 * Drives one car along the routes that a planner finds. Routes lead round the cars that stand. Those that move will
 * be elsewhere by then, so they are only given way to, move by move.
 */
export class Pilot {
  private plan: Intent | undefined;
  private leg = 0;
  private plans = 0;

  /** The current car's move. `leg` changes whenever the planner has a new goal. */
  decide(race: Race, planner: Planner, leg = 0): Decision {
    const others = listRivals(race);
    const standing = others.filter(isStanding);
    const situation = `${leg}:${standing.map(({ x, y, crashed }) => [x, y, crashed]).join(";")}`;
    const inTraffic = standing.length < others.length;
    if (leg !== this.leg) [this.leg, this.plans] = [leg, 0];

    const plan = this.plan?.situation === situation ? this.plan : undefined;
    const planned = plan?.moves.get(motionKey(race.current));
    if (plan && planned && (!inTraffic || rateRisk(race, planned) === 0)) return { move: planned, status: plan.status };

    const safest = inTraffic ? safestMoves(race) : undefined;
    if (plan && planned && safest?.includes(planned)) return { move: planned, status: plan.status };

    const routed = planner(standing, safest);
    if (!routed) return this.comeToRest(race, planner, situation, safest);
    const status = ++this.plans > MAX_PLANS ? "waiting" : "driving";
    this.plan = { situation, status, moves: movesAlong(race, routed, inTraffic) };
    return { move: routed.route[0], status };
  }

  private comeToRest(race: Race, planner: Planner, situation: string, safest: readonly Move[] | undefined): Decision {
    const standing = listRivals(race).filter(isStanding);
    const wrecks = standing.filter(({ crashed }) => crashed);
    const boxedIn = (wrecks.length < standing.length || safest !== undefined) && planner(wrecks) !== null;
    const status = boxedIn ? "waiting" : "no-route";
    const way = wayToStop(race.track, race.current, standing) ?? [];
    const course: Course = { grid: race.track, obstacles: standing, points: [], end: "finish" };
    const route: Move[] = [...way, "NONE"];
    const canStop = way.length > 0 || isStanding(race.current);
    // If only the traffic barred the way, the next turn may find it open.
    const lasting = canStop && !(boxedIn && safest && planner(standing));
    this.plan = lasting ? { situation, status, moves: movesAlong(race, { course, route }, false) } : undefined;
    const allowed = safest ?? safestMoves(race);
    return { move: canStop && allowed.includes(route[0]) ? route[0] : allowed[0], status };
  }
}

/** The move for each state up to a route's first point, less a first move that may only have given way. */
function movesAlong(race: Race, { course, route }: Routed, gaveWay: boolean): Map<string, Move> {
  const moves = new Map<string, Move>();
  let state: State | string = { ...race.current, crossed: 0 };
  for (const [index, move] of route.entries()) {
    if (typeof state === "string" || state.crossed > 0) break;
    if (index > 0 || !gaveWay) moves.set(motionKey(state), move);
    state = advance(course, state, move);
  }
  return moves;
}

/** Keeps something for each car of each race, so that one strategy can drive any number of them. */
export function perCar<Value>(create: (race: Race) => Value): (race: Race) => Value {
  const races = new WeakMap<Race, Map<string, Value>>();
  return (race: Race): Value => {
    const cars = races.get(race) ?? new Map<string, Value>();
    const value = cars.get(race.current.id) ?? create(race);
    races.set(race, cars.set(race.current.id, value));
    return value;
  };
}
