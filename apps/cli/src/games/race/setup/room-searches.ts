import { Worker } from "node:worker_threads";
import type { RaceSearcher, RaceSearches } from "@arcade/rooms/race";
import { type BirpcReturn, createBirpc } from "birpc";

/** The searches of all of a server's race rooms, in one thread. It starts when it is first needed, and after a failure. */
export function searchInThread(): RaceSearches {
  let running: BirpcReturn<RaceSearcher, object> | undefined;

  function start(): BirpcReturn<RaceSearcher, object> {
    // The build puts the thread's entry beside the bundle.
    const worker = new Worker(new URL("room-search-worker.js", import.meta.url));
    const searcher = createBirpc<RaceSearcher, object>(
      {},
      { post: (data) => worker.postMessage(data), on: (use) => worker.on("message", use), timeout: -1 },
    );
    worker.on("error", (error: Error) => {
      running = undefined;
      searcher.$close(error);
    });
    worker.unref();
    return searcher;
  }

  const reach = (): BirpcReturn<RaceSearcher, object> => (running ??= start());
  return {
    decide: (question) => reach().decide(question),
    countBest: (track, car) => reach().countBest(track, car),
    forget: (race) => void running?.forget.asEvent(race),
  };
}
