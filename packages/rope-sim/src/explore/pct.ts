import { type Random, randomBelow } from "../common/random.js";
import type { Chooser } from "../sync/scheduler.js";

/**
 * Probabilistic concurrency testing: tasks get random priorities, and the highest always runs. At `changes` random
 * steps among the first `steps`, the task that was about to run drops below all others. Unlike a fair draw, this keeps
 * one task waiting for a long time, which is what many races need.
 */
export function pctChooser(random: Random, changes: number, steps: number): Chooser {
  const priorities: number[] = [];
  const changePoints = Array.from({ length: changes }, () => randomBelow(random, steps));
  let nextChange = Math.min(...changePoints);
  let step = 0;
  return (runnable): number => {
    // At the first step every task is runnable.
    while (priorities.length < runnable.length) priorities.push(random());
    if (step++ === nextChange) {
      priorities[runnable[findHighest(runnable, priorities)].id] = -step;
      nextChange = Math.min(...changePoints.filter((point) => point >= step));
    }
    return findHighest(runnable, priorities);
  };
}

function findHighest(runnable: Parameters<Chooser>[0], priorities: readonly number[]): number {
  let best = 0;
  for (let index = 1; index < runnable.length; index++) {
    if (priorities[runnable[index].id] > priorities[runnable[best].id]) best = index;
  }
  return best;
}
