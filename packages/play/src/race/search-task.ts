import type { SearchProgress } from "@arcade/racetrack";
import type { Watch } from "./search-worker.js";

/** A search that ends sooner than this, in ms, is not worth a flicker on the screen. */
const NOTICE_MS = 250;

/** A request to the planner that the screen can watch and cancel. There is one at a time. */
export class Errand {
  /** What the request is for. */
  title = "";
  progress: SearchProgress | null = null;
  private controller: AbortController | null = null;
  private waitedMs = 0;

  constructor(private readonly onFailure: (error: unknown) => void) {}

  get running(): boolean {
    return this.controller !== null;
  }

  /** Whether the person has been kept waiting. */
  get slow(): boolean {
    return this.running && this.waitedMs >= NOTICE_MS;
  }

  advance(ms: number): void {
    this.waitedMs += ms;
  }

  /** Replaces the request that is running. Nothing more is heard of one that was replaced or cancelled. */
  start<Value>(title: string, request: (watch: Watch) => Promise<Value>, use: (value: Value) => void): void {
    this.cancel();
    const controller = new AbortController();
    const { signal } = controller;
    this.controller = controller;
    this.title = title;
    this.progress = null;
    this.waitedMs = 0;
    const onProgress = (progress: SearchProgress): void => {
      if (!signal.aborted) this.progress = progress;
    };
    request({ signal, onProgress })
      .then((value) => {
        if (signal.aborted) return;
        this.controller = null;
        use(value);
      })
      .catch((error: unknown) => {
        if (signal.aborted) return;
        this.cancel();
        this.onFailure(error);
      });
  }

  cancel(): void {
    this.controller?.abort();
    this.controller = null;
  }
}
