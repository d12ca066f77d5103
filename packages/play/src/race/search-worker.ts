import { Worker } from "node:worker_threads";
import { SearchError, type SearchProgress } from "@arcade/racetrack";
import { type Answer, type Job, type Report, type Setting, searcher, type Task } from "./searcher.js";

/** How a caller follows a search. Aborting the signal rejects the search's promise at once, with the signal's reason. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: SearchProgress) => void;
}

interface Pending extends Watch {
  resolve(answer: Answer): void;
  reject(reason: unknown): void;
}

/** A queue of searches, run in a thread of its own; without a `script`, in the caller's. */
export class Lane {
  private readonly pending = new Map<number, Pending>();
  private readonly post: (job: Job) => void;
  private readonly worker?: Worker;
  private breakdown?: Error;
  private jobs = 0;

  constructor(setting: Setting, script?: URL) {
    if (!script) {
      this.post = searcher(setting, this.receive);
      return;
    }
    const worker = new Worker(script, { workerData: setting });
    worker.on("message", this.receive).on("error", (error) => {
      this.breakdown = error;
      for (const { reject } of this.pending.values()) reject(error);
    });
    worker.unref();
    this.worker = worker;
    this.post = (job) => worker.postMessage(job);
  }

  run(task: Task, { signal, onProgress }: Watch): Promise<Answer> {
    if (this.breakdown) return Promise.reject(this.breakdown);
    const id = this.jobs++;
    const cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    return new Promise<Answer>((resolve, reject) => {
      const ending =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          Atomics.store(cancelled, 0, 1);
          signal?.removeEventListener("abort", abort);
          this.pending.delete(id);
          if (this.pending.size === 0) this.worker?.unref();
          settle(value);
        };
      const abort = (): void => ending(reject)(signal?.reason);
      this.pending.set(id, { onProgress, resolve: ending(resolve), reject: ending(reject) });
      this.worker?.ref();
      signal?.addEventListener("abort", abort);
      if (signal?.aborted) abort();
      this.post({ id, task, cancelled });
    });
  }

  /** Ends the thread. Searches that are under way never settle. */
  close(): void {
    this.pending.clear();
    void this.worker?.terminate();
  }

  private readonly receive = (report: Report): void => {
    const pending = this.pending.get(report.id);
    if (report.kind === "progress") pending?.onProgress?.(report.progress);
    else if (report.kind === "failure") pending?.reject(new (report.overBudget ? SearchError : Error)(report.message));
    else pending?.resolve(report);
  };
}
