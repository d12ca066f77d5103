import { type Exploration, RopeError } from "@arcade/rope-sim";
import { type BugName, matchScenario, watchExploration, watchReplay } from "@arcade/rope-sim/internal";
import { messageOf, UsageError } from "../../../command/errors.js";
import { loadScenario, locate } from "./own-scenario.js";
import type { Pulse } from "./pulse.js";

/** What is explored: a user's file, or else the real match. */
interface Subject {
  readonly file?: string;
  readonly bug?: BugName;
}

/** A search, or a slice of one. */
export interface Search extends Subject {
  readonly schedules: number;
  readonly seed: number;
  /** How many of the first schedules are left to other threads. */
  readonly skip?: number;
}

export interface Replay extends Subject {
  readonly token: string;
}

/** Runs a search or a replay in this thread. */
export async function runJob(job: Search | Replay, pulse?: Pulse): Promise<Exploration> {
  const { file, bug } = job;
  // Our own regions never spin, and are faster unwatched.
  const watch = file === undefined ? undefined : pulse;
  try {
    watch?.begin("");
    const scenario = file === undefined ? matchScenario(bug) : await loadScenario(file);
    if ("token" in job) return { schedules: 1, failure: await watchReplay(scenario, job.token, watch) };
    const onProgress = (passed: number): void => {
      if (pulse) pulse.passed = passed;
    };
    return await watchExploration(scenario, { ...job, onProgress }, job.skip, watch);
  } catch (error) {
    if (error instanceof RopeError && error.code === "bad-token") throw new UsageError(`--replay: ${error.message}`);
    if (file === undefined || error instanceof UsageError) throw error;
    throw new UsageError(`${locate(error, file) ?? file}: ${messageOf(error)}`);
  }
}
