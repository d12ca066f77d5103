import { Worker } from "node:worker_threads";
import type { Exploration } from "@arcade/rope-sim";
import { messageOf, UsageError } from "../../../command/errors.js";
import type { Replay, Search } from "./explore-job.js";
import { locate } from "./own-scenario.js";
import { Pulse } from "./pulse.js";

const WORKER_SCRIPT = new URL("explore-worker.js", import.meta.url);
/** A turn takes microseconds. */
const TURN_SECONDS = 2;
/** The limit is counted in looks, so that time spent suspended is not held against a task. */
const LOOKS_A_SECOND = 10;
const HEAP_MIB = 512;

/** A thread that explores, and is watched from this one. Whatever a user's code does there, Ctrl-C works here. */
export class ExploreThread {
  private readonly pulse = new Pulse();
  private readonly worker = new Worker(WORKER_SCRIPT, {
    workerData: this.pulse.memory,
    stdout: true,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
  });

  constructor() {
    this.worker.stdout.on("data", (bytes: Buffer) => process.stderr.write(bytes));
    // A timer that a user's code left behind may throw between two jobs.
    this.worker.on("error", () => {});
  }

  /** `onProgress` hears how many more schedules have passed. */
  run(job: Search | Replay, onProgress: (more: number) => void = () => {}): Promise<Exploration> {
    const { worker, pulse } = this;
    const { file } = job;
    const skipped = "token" in job ? 0 : (job.skip ?? 0);
    let [beats, stillLooks, counted] = [0, 0, skipped];
    const count = (): void => {
      const { passed } = pulse;
      onProgress(passed - counted);
      counted = passed;
    };
    let stopWatching = (): void => {};
    pulse.passed = skipped;
    return new Promise<Exploration>((resolve, reject) => {
      const look = (): void => {
        count();
        stillLooks = beats === pulse.beats ? stillLooks + 1 : 0;
        beats = pulse.beats;
        if (beats === 0 || stillLooks < TURN_SECONDS * LOOKS_A_SECOND) return;
        const { task, token, passed } = pulse;
        const stuck = `for ${TURN_SECONDS} s: does it spin, or await something other than a monitor?`;
        const message = `${task} kept its turn ${stuck}`;
        if (task)
          resolve({ schedules: passed + 1, failure: { kind: "livelock", message, token, waits: [], trace: [] } });
        else reject(new UsageError(`${file} started no task ${stuck}`));
      };
      const onReply = (reply: Exploration | { refusal: string }): void => {
        count();
        if ("refusal" in reply) reject(new UsageError(reply.refusal));
        else resolve(reply);
      };
      const onError = (error: unknown): void =>
        reject(file === undefined ? error : new UsageError(`${locate(error, file) ?? file}: ${messageOf(error)}`));
      const onExit = (): void => onError(new Error(`${pulse.task || "it"} ended the process; throw an error instead`));
      const timer = setInterval(look, 1000 / LOOKS_A_SECOND);
      worker.on("message", onReply).on("error", onError).on("exit", onExit).postMessage(job);
      stopWatching = (): void => {
        clearInterval(timer);
        worker.off("message", onReply).off("error", onError).off("exit", onExit);
      };
    }).finally(() => stopWatching());
  }

  async end(): Promise<void> {
    await this.worker.terminate();
  }
}
