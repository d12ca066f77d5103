// The entry of a planner's thread.
import { parentPort, workerData } from "node:worker_threads";
import { searcher } from "./searcher.js";

parentPort?.on(
  "message",
  searcher(workerData, (report) => parentPort?.postMessage(report)),
);
