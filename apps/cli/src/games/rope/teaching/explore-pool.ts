import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type Exploration, explore } from "@arcade/rope-sim";
import { type BugName, matchScenario } from "@arcade/rope-sim/internal";

/** Schedules in a batch. The batches, not the threads, decide the schedules, so every machine finds the same failure. */
const BATCH_SIZE = 1000;
/** Spreads the batches' seeds, so that searches from neighbouring seeds share none. */
const SEED_STEP = 0x9e3779b9;
const WORKER_SCRIPT = new URL("explore-worker.js", import.meta.url);

/** A search, or a batch of one. */
export interface Search {
  readonly bug?: BugName;
  readonly schedules: number;
  readonly seed: number;
}

export function runBatch({ bug, schedules, seed }: Search): Promise<Exploration> {
  return explore(matchScenario(bug), { schedules, seed });
}

/** Explores on every core, and reports the earliest failure. */
export async function exploreInParallel(search: Search, onProgress: (passed: number) => void): Promise<Exploration> {
  const batches = Math.ceil(search.schedules / BATCH_SIZE);
  if (batches === 1) return runBatch(search);
  let outcome: Exploration = { schedules: search.schedules, failure: null };
  let next = 0;
  let passed = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    const replies: AsyncIterator<Exploration[]> = on(worker, "message");
    while (next < batches && !outcome.failure) {
      const before = next * BATCH_SIZE;
      const seed = (search.seed + Math.imul(next++, SEED_STEP)) >>> 0;
      worker.postMessage({ ...search, seed, schedules: Math.min(BATCH_SIZE, search.schedules - before) });
      const [{ schedules, failure }]: Exploration[] = (await replies.next()).value;
      if (failure && before + schedules <= outcome.schedules) outcome = { schedules: before + schedules, failure };
      passed += schedules;
      onProgress(passed);
    }
  }

  const workers = Array.from({ length: Math.min(batches, availableParallelism()) }, () => new Worker(WORKER_SCRIPT));
  await Promise.all(workers.map(keepBusy)).finally(() => Promise.all(workers.map((worker) => worker.terminate())));
  return outcome;
}
