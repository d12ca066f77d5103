import { Worker } from "node:worker_threads";
import type { CoachView } from "../../coaches/coaches.js";
import { describeThrown, RopeError } from "../../common/error.js";
import type { Pair } from "../../game/cast.js";
import type { MatchEvent } from "../../game/events.js";
import type { Setup } from "../../game/rules.js";
import type { Address } from "../common/address.js";
import { entryPath } from "../common/entry.js";
import { type FailureReport, lost, toFailureReport } from "../common/failure.js";
import type { MemberName, RoleName } from "../common/roles.js";
import type { NodeStatus } from "../common/status.js";
import type { CoachSource } from "../common/strategy.js";

/** A whole match, to be started as processes and watched. */
export interface LauncherJob {
  readonly kind: "launcher";
  readonly mode: "messages" | "rmi";
  readonly setup: Setup;
  readonly strategies: Pair<CoachSource>;
  /** The script of each process. */
  readonly entry: string;
}

/** Work with sockets. */
export type Job =
  | LauncherJob
  | { readonly kind: "registry"; readonly at: Address; readonly token: string; readonly setup: Setup }
  | {
      readonly kind: "member";
      readonly role: MemberName;
      readonly registry: Address;
      readonly at: Address;
      readonly token: string;
    };

/** What the background thread tells its owner. */
export type ThreadReport =
  | { readonly kind: "status"; readonly status: NodeStatus }
  | { readonly kind: "event"; readonly event: MatchEvent }
  | { readonly kind: "process"; readonly name: RoleName; readonly pid: number }
  | { readonly kind: "pick"; readonly view: CoachView }
  | { readonly kind: "failure"; readonly failure: FailureReport };

/** What the owner tells the background thread. */
export type Order =
  | { readonly kind: "pick"; readonly side: number; readonly pick: readonly number[] }
  | { readonly kind: "stop"; readonly failure: FailureReport };

/** The owner's side of a job. If one of these throws, the job is stopped and fails with that error. */
export interface Owner {
  readonly signal?: AbortSignal;
  readonly onStatus?: (status: NodeStatus) => void;
  readonly onEvent?: (event: MatchEvent) => void;
  readonly onProcess?: (name: RoleName, pid: number) => void;
  /** Null leaves the request unanswered. */
  readonly pick?: (view: CoachView) => Promise<readonly number[] | null>;
}

/**
 * Runs a job in a thread of its own, and settles when that has ended. The caller's code (a coach that computes for a
 * minute, a listener stuck on a full pipe) then never holds up a heartbeat, while a frozen process still does.
 */
export function runInBackground(job: Job, owner: Owner): Promise<void> {
  const { signal } = owner;
  const name = job.kind === "member" ? job.role : job.kind;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = new Worker(entryPath("rope-process"), { workerData: job, execArgv: [] });
    const order = (message: Order): void => worker.postMessage(message);
    const errors: unknown[] = [];

    function stop(error: unknown, failure: FailureReport = toFailureReport(name, error)): void {
      errors.push(error);
      order({ kind: "stop", failure });
    }

    async function hear(report: ThreadReport): Promise<void> {
      if (errors.length > 0) return;
      if (report.kind === "status") owner.onStatus?.(report.status);
      else if (report.kind === "event") owner.onEvent?.(report.event);
      else if (report.kind === "process") owner.onProcess?.(report.name, report.pid);
      else if (report.kind === "failure") errors.push(new RopeError(report.failure.code, report.failure.message));
      else {
        const pick = await owner.pick?.(report.view);
        if (pick) order({ kind: "pick", side: report.view.side, pick });
      }
    }

    const onAbort = (): void => stop(signal?.reason, toFailureReport(name, "it was stopped"));
    signal?.addEventListener("abort", onAbort);
    worker.on("message", (report: ThreadReport) => void hear(report).catch((error: unknown) => stop(error)));
    worker.on("error", (cause) => errors.push(lost(name, describeThrown(cause), { cause })));
    worker.on("exit", () => {
      signal?.removeEventListener("abort", onAbort);
      // Ctrl-C reaches every process at once, and a child's death may be heard of first.
      if (signal?.aborted) reject(signal.reason);
      else if (errors.length > 0) reject(errors[0]);
      else resolve();
    });
  });
}
