import { type Motion, step } from "./landing.js";
import { accelerationOf, MOVES, type Move, moveToward, type Point } from "./nine-moves.js";
import type { Grid } from "./track.js";

/** Moves beyond those of the hardest braking that a way to stop may take, to steer round what is ahead. */
const MAX_DETOUR = 32;

/** States tried before a car is given up as too fast: some tens of milliseconds. */
const MAX_TRIES = 20_000;

/** Moves that it takes to come to rest on an open road. */
export function measureSpeed({ vx, vy }: Motion): number {
  return Math.max(Math.abs(vx), Math.abs(vy));
}

/** The move that brakes hardest. */
export function brake({ vx, vy }: Motion): Move {
  return moveToward(-vx, -vy);
}

/** Text that is equal for equal motions. */
export function motionKey({ x, y, vx, vy, crossings }: Motion): string {
  return `${x},${y},${vx},${vy},${crossings}`;
}

/** Whether the hardest braking brings a car to rest, with no crash and short of the finish. */
export function canBrake(grid: Grid, car: Motion, obstacles: readonly Point[]): boolean {
  if (measureSpeed(car) === 0) return true;
  const landing = step(grid, car, brake(car), obstacles);
  return landing.outcome === "moved" && canBrake(grid, landing, obstacles);
}

/**
 * The quickest moves that bring a car to rest or over the finish with no crash, or `undefined` if it is too fast.
 * Asked again after the first move, it gives the rest of the same moves. So cars can foresee one another's.
 */
export function wayToStop(grid: Grid, start: Motion, obstacles: readonly Point[]): Move[] | undefined {
  /** For each state that has failed, the moves that it had left; `Infinity` if no number of moves would help. */
  const failures = new Map<string, number>();
  let tries = 0;

  const stopWithin = (car: Motion, movesLeft: number): Move[] | "too-slow" | "doomed" => {
    if (measureSpeed(car) === 0) return [];
    if (measureSpeed(car) > movesLeft) return "too-slow";
    const key = motionKey(car);
    const failed = failures.get(key) ?? 0;
    if (failed === Infinity) return "doomed";
    if (failed >= movesLeft || ++tries > MAX_TRIES) return "too-slow";
    let doomed = true;
    for (const move of slowestFirst(car)) {
      const landing = step(grid, car, move, obstacles);
      if (landing.outcome === "finish") return [move];
      const rest = landing.outcome === "crash" ? "doomed" : stopWithin(landing, movesLeft - 1);
      if (typeof rest !== "string") return [move, ...rest];
      doomed &&= rest === "doomed";
    }
    failures.set(key, doomed ? Infinity : movesLeft);
    return doomed ? "doomed" : "too-slow";
  };

  for (let detour = 0; detour <= MAX_DETOUR && tries <= MAX_TRIES; detour++) {
    const way = stopWithin(start, measureSpeed(start) + detour);
    if (way === "doomed") break;
    if (way !== "too-slow") return way;
  }
  return undefined;
}

/** The nine moves, by the speed that they leave a car with. */
export function slowestFirst({ vx, vy }: Motion): Move[] {
  return MOVES.map((move) => {
    const { x, y } = accelerationOf(move);
    return { move, speed: (vx + x) ** 2 + (vy + y) ** 2 };
  })
    .sort((one, other) => one.speed - other.speed)
    .map(({ move }) => move);
}
