import { brake, measureSpeed, slowestFirst, wayToStop } from "../rules/braking.js";
import { type Motion, step } from "../rules/landing.js";
import type { Move, Point } from "../rules/nine-moves.js";
import { type Decision, Race } from "../rules/race.js";
import type { Track } from "../rules/track.js";
import type { SearchOptions } from "../solver/search.js";
import { solve } from "../solver/solve.js";
import { Distances } from "./distances.js";
import { pathFinder, planFastest } from "./finder.js";
import type { Level } from "./level-names.js";
import { Pilot, type Planner, perCar } from "./pilot.js";

/** How a person of some skill drives. */
interface Style {
  /** The greatest speed, on a track whose longer side has so many cells. */
  cap(side: number): number;
  /** Moves that they think ahead, before they think only of braking. */
  readonly sight: number;
}

const STYLES: Record<Exclude<Level, "perfect">, Style> = {
  easy: { cap: (side) => Math.max(2, Math.round(Math.sqrt(side) / 5)), sight: 1 },
  normal: { cap: (side) => Math.max(3, Math.round(Math.sqrt(side) / 3)), sight: 2 },
};

/** Outweighs any number of moves, so that getting further counts before getting there soon. */
const STEP_WEIGHT = 1024;

/**
 * Drives like a person: under a speed cap, and towards the furthest place in sight at which the car could stop. The
 * rest of that plan is there to be chosen again at the next move, so the car neither crashes nor goes in circles.
 */
class Amateur {
  private readonly pilot = new Pilot();
  private known?: { situation: string; distances: Distances };
  private nearest = Infinity;

  constructor(private readonly style: Style) {}

  decide(race: Race, options?: SearchOptions): Decision {
    const { track: grid, current } = race;
    const planner: Planner = (obstacles, firstMoves) => {
      const distances = this.survey(race, obstacles);
      const distance = distances.measure(current);
      // Only a search can tell a track with no way from one whose way leads back over the line again and again.
      if (distance === Infinity) return planFastest(race, options)(obstacles, firstMoves);
      this.nearest = Math.min(this.nearest, distance);
      const rate = this.createRater(grid, obstacles, distances);
      const moves = firstMoves ?? slowestFirst(current);
      const ratings = moves.map((move) => rate(current, move, this.style.sight));
      const best = Math.min(...ratings);
      const stopping = best === Infinity ? wayToStop(grid, current, obstacles)?.[0] : undefined;
      if (best === Infinity && !stopping) return null;
      const move = stopping && moves.includes(stopping) ? stopping : moves[ratings.indexOf(best)];
      return { course: { grid, obstacles, points: [], end: "finish" }, route: [move] };
    };
    // Each gain is a new leg, so that only a car that gets no further counts as held up.
    return this.pilot.decide(race, planner, this.nearest);
  }

  private survey({ track, current }: Race, obstacles: readonly Point[]): Distances {
    const others = obstacles.filter(({ x, y }) => x !== current.x || y !== current.y);
    const situation = others.map(({ x, y }) => [x, y]).join(";");
    if (this.known?.situation !== situation || this.known.distances.maxDebt < -current.crossings) {
      this.known = { situation, distances: new Distances(track, others, 1 - current.crossings) };
    }
    return this.known.distances;
  }

  /** Rates a move by the best that can follow it: lower is better, and `Infinity` is a crash or too fast. */
  private createRater(track: Track, obstacles: readonly Point[], distances: Distances) {
    const cap = this.style.cap(Math.max(track.width, track.height));
    return function rate(car: Motion, move: Move, sight: number): number {
      const landing = step(track, car, move, obstacles);
      const speed = measureSpeed(landing);
      if (landing.outcome === "crash" || (speed > cap && speed >= measureSpeed(car))) return Infinity;
      if (landing.outcome === "finish") return 1;
      const here = speed === 0 ? STEP_WEIGHT * distances.measure(landing) : Infinity;
      const next = sight > 1 ? slowestFirst(landing) : speed > 0 ? [brake(landing)] : [];
      return 1 + Math.min(here, ...next.map((then) => rate(landing, then, sight - 1)));
    };
  }
}

/** The strategy of an opponent. None crashes while a move avoids it. `options` apply to its searches. */
export function opponent(level: Level, options?: SearchOptions): (race: Race) => Decision {
  if (level === "perfect") return (race) => pathFinder(race, options);
  const findDriver = perCar(() => new Amateur(STYLES[level]));
  return (race) => findDriver(race).decide(race, options);
}

/** The moves that each level takes. Null if there is no way to the finish. */
export type LevelMoves = Readonly<Record<Level, number>> | null;

/** Has each level drive one of a track's cars, alone. */
export function measureLevels(track: Track, car = track.cars[0].id, options?: SearchOptions): LevelMoves {
  const { route } = solve(track, { ...options, car, alone: true });
  if (!route) return null;
  const countMoves = (level: Level): number => {
    const race = new Race({ ...track, cars: track.cars.filter(({ id }) => id === car) });
    const decide = opponent(level, options);
    while (!race.result) race.play(decide(race));
    return race.turns.length;
  };
  return { easy: countMoves("easy"), normal: countMoves("normal"), perfect: route.length };
}
