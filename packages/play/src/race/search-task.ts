import type { SearchProgress } from "@arcade/racetrack";
import type { Watch } from "./search-worker.js";

/** A search that ends sooner than this, in ms, is not worth a flicker on the screen. */
const NOTICE_MS = 250;

/** A search that a person can watch and cancel. There is one at a time. */
export class SearchTask {
  /** What the search is for. */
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

  /** Replaces the search that is running. One that fails, or is replaced or cancelled, gives null. */
  async run<Value>(title: string, search: (watch: Watch) => Promise<Value>): Promise<Value | null> {
    this.cancel();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.title = title;
    this.progress = null;
    this.waitedMs = 0;
    const value = await search({ signal, onProgress: (progress) => (this.progress = progress) }).catch((error) => {
      if (!signal.aborted) this.onFailure(error);
      return null;
    });
    if (signal.aborted) return null;
    this.controller = null;
    return value;
  }

  cancel(): void {
    this.controller?.abort();
    this.controller = null;
  }
}
