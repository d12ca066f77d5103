import { brake, measureSpeed, slowestFirst, wayToStop } from "../rules/braking.js";
import { hasPoint, type Motion, pathBetween, step } from "../rules/landing.js";
import { MOVES, type Move, type Point } from "../rules/nine-moves.js";
import { type Car, listRivals, type Race } from "../rules/race.js";
import type { Grid } from "../rules/track.js";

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
const RISK = { canBeCutOff: 1, otherCarCrashes: 2, mustSwerve: 20, mayCrashLater: 40, crashesNow: 60 } as const;

/** Whether a car stays where it is unless its driver sets off again. */
export function isStanding(car: Car): boolean {
  return car.crashed || measureSpeed(car) === 0;
}

/** The moves of the current car that carry the least risk, the one that brakes hardest first. */
export function safestMoves(race: Race): Move[] {
  const moves = slowestFirst(race.current);
  const risks = moves.map((move) => rateRisk(race, move));
  const least = Math.min(...risks);
  return moves.filter((_, index) => risks[index] === least);
}

/** 0 for a move of the current car that wins, or that leaves every car its way to stop; else more. */
export function rateRisk(race: Race, move: Move): number {
  const landing = race.preview(move);
  if (landing.outcome === "finish") return 0;
  if (landing.outcome === "crash") return RISK.crashesNow;
  const others = listRivals(race);
  const own: Ghost = { motion: landing, crashed: false };
  const ghosts = others.map((car): Ghost => ({ motion: car, crashed: car.crashed }));
  stopAll(race.track, [...ghosts, own]);

  const crashes = ghosts.filter(({ crashed }, index) => crashed && !others[index].crashed).length;
  if (!own.crashed) {
    return crashes * RISK.otherCarCrashes + (canBeCutOff(race.track, landing, others) ? RISK.canBeCutOff : 0);
  }
  const canSwerve = wayToStop(race.track, landing, others) !== undefined;
  return crashes * RISK.otherCarCrashes + (canSwerve ? RISK.mustSwerve : RISK.mayCrashLater);
}

/** Whether a moving car's next move could leave `own` no way round it. People and move lists give way to nobody. */
function canBeCutOff(grid: Grid, own: Motion, others: readonly Car[]): boolean {
  const standing = others.filter(isStanding);
  const lane: Point[] = [];
  let car = own;
  for (const move of wayToStop(grid, own, standing) ?? []) {
    const landing = step(grid, car, move);
    lane.push(...pathBetween(car, landing));
    car = landing;
  }
  return others
    .filter((other) => !isStanding(other))
    .flatMap((other) => MOVES.map((move) => step(grid, other, move)))
    .filter(({ x, y }) => hasPoint(lane, x, y))
    .some((cell) => wayToStop(grid, own, [...standing, cell]) === undefined);
}

/** Lets the ghosts, in turn, take their ways to stop round those that stand. One that finishes leaves the track. */
function stopAll(grid: Grid, ghosts: readonly Ghost[]): void {
  const isMoving = (ghost: Ghost): boolean => !ghost.crashed && measureSpeed(ghost.motion) > 0;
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
