import { availableParallelism } from "node:os";
import type { Exploration } from "@arcade/rope-sim";
import { type Replay, runJob, type Search } from "./explore-job.js";
import { ExploreThread } from "./explore-thread.js";

/** Schedules in a batch. The batches, not the threads, decide the schedules, so every machine finds the same failure. */
const BATCH_SIZE = 1000;
/** A thread takes so many of a batch at a time, so that none is left to finish a whole batch alone. */
const SLICE_SIZE = 250;
/** Spreads the batches' seeds, so that searches from neighbouring seeds share none. */
const SEED_STEP = 0x9e3779b9;

export function replayOne(replay: Replay): Promise<Exploration> {
  if (replay.file === undefined) return runJob(replay);
  const thread = new ExploreThread();
  return thread.run(replay).finally(() => thread.end());
}

/** Explores on every core, and reports the earliest failure. */
export async function exploreInParallel(search: Search, onProgress: (passed: number) => void): Promise<Exploration> {
  const batches = Math.ceil(search.schedules / BATCH_SIZE);
  if (batches === 1 && search.file === undefined) return runJob(search);
  let outcome: Exploration = { schedules: search.schedules, failure: null };
  let handedOut = 0;
  let passed = 0;
  const addPassed = (more: number): void => {
    passed += more;
    onProgress(passed);
  };

  async function keepBusy(thread: ExploreThread): Promise<void> {
    while (handedOut < search.schedules && !outcome.failure) {
      const skip = handedOut % BATCH_SIZE;
      const before = handedOut - skip;
      const seed = (search.seed + Math.imul(before / BATCH_SIZE, SEED_STEP)) >>> 0;
      handedOut = Math.min(handedOut + SLICE_SIZE, search.schedules);
      const slice = { ...search, seed, skip, schedules: handedOut - before };
      const { schedules, failure } = await thread.run(slice, addPassed);
      if (failure && before + schedules <= outcome.schedules) outcome = { schedules: before + schedules, failure };
    }
  }

  const threads = Array.from({ length: Math.min(batches, availableParallelism()) }, () => new ExploreThread());
  await Promise.all(threads.map(keepBusy)).finally(() => Promise.all(threads.map((thread) => thread.end())));
  return outcome;
}
