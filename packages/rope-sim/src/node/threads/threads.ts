import { Worker } from "node:worker_threads";
import type { CoachView } from "../../coaches/coaches.js";
import { describeThrown, RopeError } from "../../common/error.js";
import { ENTITIES, type EntityName, type Pair } from "../../game/cast.js";
import type { MatchEvent } from "../../game/events.js";
import type { Setup } from "../../game/rules.js";
import { createRegions } from "../../match/match.js";
import { entryPath } from "../common/entry.js";
import { type FailureReport, lost } from "../common/failure.js";
import type { Launch } from "../common/launch.js";
import type { CoachSource } from "../common/strategy.js";
import { createMemory, sharedMonitors } from "./shared-monitor.js";

/** What a thread is started with. */
export interface ThreadOrder {
  readonly name: EntityName;
  readonly setup: Setup;
  readonly strategies: Pair<CoachSource>;
  readonly memory: SharedArrayBuffer;
}

/** What a thread tells the launcher. Only `pick` is answered, with three numbers. */
export type ThreadReport =
  | { readonly kind: "event"; readonly event: MatchEvent }
  | { readonly kind: "pick"; readonly view: CoachView }
  | { readonly kind: "failed"; readonly failure: FailureReport }
  | { readonly kind: "done" };

/** Runs one entity's thread, and settles when it has ended. A thread that ends before its life does fails the match. */
async function runThread(launch: Launch, order: ThreadOrder): Promise<void> {
  // The caller's flags are not passed on: some, such as --input-type, stop a worker from starting.
  const worker = new Worker(entryPath("rope-thread"), { workerData: order, name: order.name, execArgv: [] });
  const { threadId } = worker;
  const lose = (reason: string, cause?: unknown): void =>
    launch.fail(lost(`${order.name} (thread ${threadId})`, reason, { cause }));
  let done = false;
  worker.on("message", async (report: ThreadReport) => {
    if (report.kind === "event") launch.record(report.event);
    else if (report.kind === "failed") launch.fail(new RopeError(report.failure.code, report.failure.message));
    else if (report.kind === "done") done = true;
    else {
      const pick = await launch.pick(report.view);
      if (pick) worker.postMessage(pick);
    }
  });
  worker.on("error", (error: unknown) => lose(describeThrown(error), error));
  // Termination also interrupts Atomics.wait. A signal of its own keeps 13 listeners off the launch's.
  const stop = AbortSignal.any([launch.signal]);
  stop.addEventListener("abort", () => void worker.terminate());
  launch.host(order.name, { kind: "thread", id: threadId });
  const code = await new Promise<number>((resolve) => worker.once("exit", resolve));
  if (!done && !stop.aborted) lose(`it exited with code ${code}`);
}

/** The `monitors` mode: a worker thread for each entity, and the regions in memory that they all share. */
export async function runThreads(launch: Launch): Promise<void> {
  const { setup, strategies } = launch;
  const memory = createMemory();
  createRegions(sharedMonitors(memory, "initialise"), setup, launch.record.bind(launch));
  await Promise.all(
    ENTITIES.map(async (name) => {
      if (launch.signal.aborted) return;
      await runThread(launch, { name, setup, strategies, memory }).catch((error: unknown) => launch.fail(error));
    }),
  );
}
