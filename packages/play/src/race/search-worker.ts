import { SearchError } from "@arcade/racetrack";
import { type BirpcReturn, createBirpc } from "birpc";
import { type Listener, type Port, Searcher } from "./searcher.js";

/** How a caller follows a search. Aborting the signal ends the thread, and rejects with the signal's reason. */
export interface Watch extends Partial<Listener> {
  signal?: AbortSignal;
}

/** Starts a thread whose entry calls `serveSearches`. */
export type StartThread = (onError: (error: Error) => void) => Port & { end(): void };

type Remote = Searcher | BirpcReturn<Searcher, Listener>;
type Running = { searcher: Remote; end?(reason?: Error): void };

/** Runs one search at a time, in a thread that starts when it is needed; without `startThread`, in the caller's. */
export class SearchWorker {
  private running?: Running;
  private watch: Watch = {};

  constructor(private readonly startThread?: StartThread) {}

  async run<Value>(search: (searcher: Remote) => Value | Promise<Value>, watch: Watch = {}): Promise<Value> {
    const { signal } = watch;
    signal?.throwIfAborted();
    // A thread that is searching reads no messages, so only its end stops it.
    const abort = (): void => this.close();
    signal?.addEventListener("abort", abort);
    this.watch = watch;
    this.running ??= this.start();
    try {
      return await search(this.running.searcher);
    } catch (error) {
      signal?.throwIfAborted();
      throw error instanceof Error && error.cause === "SearchError" ? new SearchError(error.message) : error;
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  /** Ends the thread and frees its memory. A search that is under way fails; the next one starts another thread. */
  close(reason?: Error): void {
    this.running?.end?.(reason);
    this.running = undefined;
  }

  private start(): Running {
    const listener: Listener = { onProgress: (progress) => this.watch.onProgress?.(progress) };
    if (!this.startThread) return { searcher: new Searcher(listener) };
    const { post, on, end } = this.startThread((error) => this.close(error));
    const searcher: BirpcReturn<Searcher, Listener> = createBirpc<Searcher, Listener>(listener, {
      post,
      // What a thread sent before it was ended may still arrive.
      on: (receive) => on((message) => searcher.$closed || receive(message)),
      timeout: -1,
    });
    return {
      searcher,
      end(reason) {
        searcher.$close(reason);
        end();
      },
    };
  }
}
