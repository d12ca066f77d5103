import { availableParallelism } from "node:os";
import { Progress } from "../command/progress.js";

const REFRESH_MS = 200;

export interface Fixture<Result> {
  /** What the progress line says while this is the oldest fixture under way. */
  readonly label: string;
  /** Fixtures that need the same thing are played one after another, in their order. */
  readonly needs?: readonly unknown[];
  /** `report` takes the share of it that is done. */
  play(report: (share: number) => void): Promise<Result>;
}

/** Plays one fixture on each core at a time, and no more, since bots' time limits are by the clock. Results keep the order. */
export async function playAll<Result>(
  fixtures: readonly Fixture<Result>[],
  cores = availableParallelism(),
): Promise<Result[]> {
  const results: Result[] = [];
  const open = new Map(fixtures.entries());
  const running = new Map<number, Promise<void>>();
  const shares = new Map<number, number>();
  const progress = new Progress();
  const showProgress = (): void => {
    const done = [...shares.values()].reduce((sum, share) => sum + share, fixtures.length - open.size);
    progress.update(open.values().next().value?.label ?? "", done / fixtures.length);
  };
  const play = async (index: number): Promise<void> => {
    results[index] = await fixtures[index].play((share) => shares.set(index, share));
    for (const map of [open, running, shares]) map.delete(index);
  };
  const timer = setInterval(showProgress, REFRESH_MS);
  try {
    while (open.size > 0) {
      const promised = new Set<unknown>();
      for (const [index, { needs = [] }] of open) {
        if (running.size === cores) break;
        if (!running.has(index) && !needs.some((need) => promised.has(need))) running.set(index, play(index));
        for (const need of needs) promised.add(need);
      }
      await Promise.race(running.values());
    }
    return results;
  } finally {
    await Promise.allSettled(running.values());
    clearInterval(timer);
    progress.end();
  }
}
