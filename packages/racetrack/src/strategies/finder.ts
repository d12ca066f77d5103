import type { Decision, Race } from "../rules/race.js";
import type { Course } from "../solver/course.js";
import { type SearchOptions, search } from "../solver/search.js";
import { Pilot, type Planner, perCar } from "./pilot.js";

/** Plans are only a cache: they are checked against the race at every turn, and go when it goes. */
const findPilot = perCar(() => new Pilot());

/**
 * The strategy that drives a route of the fewest moves, and plans again when another car gets in the way.
 * It never crashes while a move avoids that; with no route it comes to rest. `options` apply to its searches.
 */
export function pathFinder(race: Race, options: SearchOptions = {}): Decision {
  return findPilot(race).decide(race, planFastest(race, options));
}

export function planFastest(race: Race, options?: SearchOptions): Planner {
  return (obstacles, firstMoves) => {
    const course: Course = { grid: race.track, obstacles, points: [], end: "finish" };
    const { route } = search(course, race.current, options, firstMoves);
    return route && { course, route };
  };
}
