import { parentPort, workerData } from "node:worker_threads";
import { UsageError } from "../../../command/errors.js";
import { type Replay, runJob, type Search } from "./explore-job.js";
import { Pulse } from "./pulse.js";

const pulse = new Pulse(workerData);

parentPort?.on("message", async (job: Search | Replay) => {
  const reply = await runJob(job, pulse).catch((error: unknown) => {
    if (error instanceof UsageError) return { refusal: error.message };
    throw error;
  });
  parentPort?.postMessage(reply);
});
