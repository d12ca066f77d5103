// The entry of a search thread.
import { parentPort } from "node:worker_threads";
import { serveSearches } from "@arcade/play/race";

serveSearches({
  post: (message) => parentPort?.postMessage(message),
  on: (receive) => parentPort?.on("message", receive),
});
