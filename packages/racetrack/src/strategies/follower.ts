import { canBrake } from "../rules/braking.js";
import { hasPoint, type Motion, pathBetween } from "../rules/landing.js";
import type { Move, Point } from "../rules/nine-moves.js";
import type { Decision, Race, Strategy } from "../rules/race.js";
import { type Course, pointsCrossed } from "../solver/course.js";
import { type SearchOptions, search } from "../solver/search.js";
import { Pilot, perCar, type Routed } from "./pilot.js";
import { isStanding, safestMoves } from "./traffic.js";
import { pointsBeforeFinish } from "./waypoints.js";

/** Points that a follower plans for at once: enough to take each at a speed and an angle that suit the next ones. */
const LOOKAHEAD = 3;

/**
 * A strategy that crosses each of `points` in order without crashing, and then drives on to the finish.
 * Points that lie beyond the finish line are left out. `options` apply to its searches.
 */
export function follower(points: readonly Point[], options: SearchOptions = {}): Strategy {
  const findDriver = perCar((race) => ({
    pilot: new Pilot(),
    due: pointsBeforeFinish(race.track, findStart(race), points),
  }));

  return (race: Race): Decision => {
    const { pilot, due } = findDriver(race);
    const crossed = pointsCrossed(due, 0, traceTrail(race));
    const planner = (obstacles: readonly Point[], firstMoves?: readonly Move[]): Routed | null => {
      for (const course of coursesAhead(race, due.slice(crossed), obstacles)) {
        const { route } = search(course, race.current, options, firstMoves);
        if (route) return { course, route };
      }
      return null;
    };
    const decision = pilot.decide(race, planner, crossed);
    return decision.status === "driving" ? decision : { ...decision, move: stepOffPoint(race, due) ?? decision.move };
  };
}

/** The course over the next few points; then, should a later one be blocked, the course to the next alone. */
function* coursesAhead({ track }: Race, left: readonly Point[], obstacles: readonly Point[]): Generator<Course> {
  const canStop = (car: Motion): boolean => canBrake(track, car, obstacles);
  const toFinish = left.length <= LOOKAHEAD;
  yield { grid: track, obstacles, points: left.slice(0, LOOKAHEAD), end: toFinish ? "finish" : canStop };
  if (left.length > 0) yield { grid: track, obstacles, points: left.slice(0, 1), end: canStop };
}

/** A car that stands on a point holds up other followers, perhaps the very one that it waits for. It moves aside. */
function stepOffPoint(race: Race, points: readonly Point[]): Move | undefined {
  const isOnPoint = ({ x, y }: Point): boolean => hasPoint(points, x, y);
  if (race.cars.length === 1 || !isStanding(race.current) || !isOnPoint(race.current)) return undefined;
  return safestMoves(race).find((move) => {
    const landing = race.preview(move);
    return landing.outcome === "moved" && !isOnPoint(landing);
  });
}

function findStart({ starts, cars, current }: Race): Motion {
  return starts[cars.indexOf(current)];
}

/** Every cell that the current car has passed. It is read from the race, so it is right after an undo too. */
function traceTrail(race: Race): Point[] {
  const stops = [findStart(race), ...race.current.history];
  return stops.flatMap((stop, index) => (index === 0 ? [stop] : pathBetween(stops[index - 1], stop)));
}
