import { type Random, randomBelow } from "../common/random.js";
import type { Chooser } from "../sync/scheduler.js";

/**
 * Probabilistic concurrency testing: tasks get random priorities, and the highest always runs. At `changes` random
 * steps among the first `steps`, the task that was about to run drops below all others. Unlike a fair draw, this keeps
 * one task waiting for a long time, which is what many races need.
 */
export function pctChooser(random: Random, changes: number, steps: number): Chooser {
  const priorities: (number | undefined)[] = [];
  const changePoints = Array.from({ length: changes }, () => randomBelow(random, steps));
  let step = 0;
  const highest: Chooser = (runnable): number => {
    let best = 0;
    let top = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < runnable.length; index++) {
      const { id } = runnable[index];
      priorities[id] ??= random();
      const priority = priorities[id];
      if (priority > top) {
        top = priority;
        best = index;
      }
    }
    return best;
  };
  return (runnable): number => {
    if (changePoints.includes(step++)) priorities[runnable[highest(runnable)].id] = -step;
    return highest(runnable);
  };
}
