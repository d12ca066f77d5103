import { canBrake } from "../rules/braking.js";
import { hasPoint, type Motion, pathBetween } from "../rules/landing.js";
import type { Move, Point } from "../rules/nine-moves.js";
import type { Decision, Race, Strategy, Turn } from "../rules/race.js";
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
  const findDriver = perCar(({ track, starts, cars, current }) => {
    const start = starts[cars.indexOf(current)];
    const due = pointsBeforeFinish(track, start, points);
    return { pilot: new Pilot(), due, tracker: new Tracker(due, start) };
  });

  return (race: Race): Decision => {
    const { pilot, due, tracker } = findDriver(race);
    const crossed = tracker.countCrossed(race.current.history);
    // One more than it plans for tells whether the finish comes next.
    const ahead = due.slice(crossed, crossed + LOOKAHEAD + 1);
    const planner = (obstacles: readonly Point[], firstMoves?: readonly Move[]): Routed | null => {
      for (const course of coursesAhead(race, ahead, obstacles)) {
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

/** Counts the points that one car has crossed. It checks itself against the race, so it is right after an undo too. */
class Tracker {
  /** The car's start and each of its turns, with the count after it. */
  private readonly stops: { readonly at: Motion; readonly crossed: number }[];

  constructor(
    private readonly points: readonly Point[],
    start: Motion,
  ) {
    this.stops = [{ at: start, crossed: pointsCrossed(points, 0, [start]) }];
  }

  countCrossed(history: readonly Turn[]): number {
    const { stops } = this;
    while (stops.length > 1 && stops[stops.length - 1].at !== history[stops.length - 2]) stops.pop();
    for (const turn of history.slice(stops.length - 1)) {
      const { at, crossed } = stops[stops.length - 1];
      stops.push({ at: turn, crossed: pointsCrossed(this.points, crossed, pathBetween(at, turn)) });
    }
    return stops[stops.length - 1].crossed;
  }
}
