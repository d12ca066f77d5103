import { Worker } from "node:worker_threads";
import type { StartThread } from "@arcade/play/race";

export const startThread: StartThread = (onError) => {
  // The build puts the threads' entry beside the bundle.
  const worker = new Worker(new URL("search-worker.js", import.meta.url)).on("error", onError);
  return {
    post: (data) => worker.postMessage(data),
    on: (use) => worker.on("message", use),
    end: () => worker.terminate(),
  };
};
