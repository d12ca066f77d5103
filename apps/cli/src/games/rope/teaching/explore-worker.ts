import { parentPort } from "node:worker_threads";
import { runBatch, type Search } from "./explore-pool.js";

parentPort?.on("message", async (batch: Search) => parentPort?.postMessage(await runBatch(batch)));
