// The entry of a planner's thread.
import { parentPort, workerData } from "node:worker_threads";
import { searcher } from "../../../../../../packages/play/src/race/searcher.js";

parentPort?.on(
  "message",
  searcher(workerData, (report) => parentPort?.postMessage(report)),
);
