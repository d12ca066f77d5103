import { motionKey } from "../rules/braking.js";
import { type Motion, pathBetween, step } from "../rules/landing.js";
import { MOVES, type Point } from "../rules/nine-moves.js";
import type { Race, Strategy } from "../rules/race.js";
import type { Grid } from "../rules/track.js";
import { still } from "../strategies/scripted.js";

/** The fewest moves to the finish by a plain breadth-first search, among routes of at most `limit` moves. */
export function plainFewestMoves(
  grid: Grid,
  start: Motion,
  obstacles: readonly Point[],
  limit: number,
): number | undefined {
  const seen = new Set([motionKey(start)]);
  let frontier = [start];
  for (let moves = 1; moves <= limit && frontier.length > 0; moves++) {
    const next: Motion[] = [];
    for (const car of frontier) {
      for (const move of MOVES) {
        const landing = step(grid, car, move, obstacles);
        if (landing.outcome === "finish") return moves;
        if (landing.outcome === "crash" || seen.has(motionKey(landing))) continue;
        seen.add(motionKey(landing));
        next.push(landing);
      }
    }
    frontier = next;
  }
  return undefined;
}

/** Plays a race to its end. A car with no strategy stands still. */
export function runRace(race: Race, strategies: Readonly<Record<string, Strategy>>): Race {
  while (!race.result) race.play((strategies[race.current.id] ?? still)(race));
  return race;
}

/** Whether a car has passed over all of `points` in their order. */
export function crossesInOrder(race: Race, id: string, points: readonly Point[]): boolean {
  const index = race.cars.findIndex((car) => car.id === id);
  const stops = [race.track.cars[index], ...race.cars[index].history];
  const cells = stops.slice(1).flatMap((stop, turn) => pathBetween(stops[turn], stop));
  let at = 0;
  return points.every((point) => {
    at = cells.findIndex(({ x, y }, place) => place >= at && x === point.x && y === point.y);
    return at >= 0;
  });
}
