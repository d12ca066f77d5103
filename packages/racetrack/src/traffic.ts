import { brake, slowestFirst, speedOf, wayToStop } from "./braking.js";
import type { Move } from "./move.js";
import type { Car, Race } from "./race.js";
import { type Motion, step } from "./step.js";
import type { Grid } from "./track.js";

/*
 * How cars share a road without a word: each makes only moves after which, if all then took their way to stop,
 * nobody would crash. One such move is always left, the first of the car's own way to stop. So cars that all keep
 * to this never crash, and among other drivers they take the least risk that they can.
 */

/** A car that is being driven to a stop in thought. */
interface Ghost {
  motion: Motion;
  crashed: boolean;
}

/** The risks of a move, each worse than all of the lesser ones together (there are at most 8 other cars). */
const RISK = { otherCarCrashes: 1, mustSwerve: 10, mayCrashLater: 20, crashesNow: 30 } as const;

/** Whether a car stays where it is unless its driver sets off again. */
export function isStanding(car: Car): boolean {
  return car.crashed || speedOf(car) === 0;
}

/** The moves of the current car that carry the least risk, the one that brakes hardest first. */
export function safestMoves(race: Race): Move[] {
  const moves = slowestFirst(race.current);
  const risks = moves.map((move) => riskOf(race, move));
  const least = Math.min(...risks);
  return moves.filter((_, index) => risks[index] === least);
}

/** 0 for a move of the current car that wins, or that leaves every car its way to stop; else more. */
export function riskOf(race: Race, move: Move): number {
  const landing = race.preview(move);
  if (landing.outcome === "finish") return 0;
  if (landing.outcome === "crash") return RISK.crashesNow;
  const turn = race.cars.indexOf(race.current);
  const others = [...race.cars.slice(turn + 1), ...race.cars.slice(0, turn)];
  const own: Ghost = { motion: landing, crashed: false };
  const ghosts = others.map((car): Ghost => ({ motion: car, crashed: car.crashed }));
  stopAll(race.track, [...ghosts, own]);

  const crashes = ghosts.filter(({ crashed }, index) => crashed && !others[index].crashed).length;
  if (!own.crashed) return crashes * RISK.otherCarCrashes;
  const canSwerve = wayToStop(race.track, landing, others) !== undefined;
  return crashes * RISK.otherCarCrashes + (canSwerve ? RISK.mustSwerve : RISK.mayCrashLater);
}

/** Lets the ghosts, in turn, take their ways to stop round those that stand. One that finishes leaves the track. */
function stopAll(grid: Grid, ghosts: readonly Ghost[]): void {
  const isMoving = (ghost: Ghost): boolean => !ghost.crashed && speedOf(ghost.motion) > 0;
  const standing = ghosts.filter((ghost) => !isMoving(ghost)).map(({ motion }) => motion);
  const ways = new Map(ghosts.filter(isMoving).map((ghost) => [ghost, wayToStop(grid, ghost.motion, standing)]));
  const onTrack = new Set(ghosts);
  for (let round = 0; ways.size > 0; round++) {
    for (const [ghost, way] of ways) {
      const obstacles = [...onTrack].filter((other) => other !== ghost).map(({ motion }) => motion);
      const landing = step(grid, ghost.motion, way?.[round] ?? brake(ghost.motion), obstacles);
      ghost.motion = landing;
      ghost.crashed = landing.outcome === "crash";
      if (landing.outcome === "finish") onTrack.delete(ghost);
      if (landing.outcome === "finish" || !isMoving(ghost)) ways.delete(ghost);
    }
  }
}
