// The script of every process of `messages` and `rmi`, and of the threads that keep their heartbeats steady.
import { parentPort, workerData } from "node:worker_threads";
import type { Job } from "./background.js";
import { doJob } from "./background-thread.js";
import { BRIEF_VARIABLE } from "./brief.js";
import { liveAsChild } from "./child.js";
import { adviseFromThread, type CoachJob } from "./coach-thread.js";

async function main(): Promise<void> {
  const job: Job | CoachJob = workerData;
  if (parentPort && job.kind === "coach") return adviseFromThread(job, parentPort);
  if (parentPort && job.kind !== "coach") {
    await doJob(job, parentPort);
    // In a worker, this ends the thread alone.
    process.exit();
  }
  const brief = process.env[BRIEF_VARIABLE];
  if (brief) return liveAsChild(JSON.parse(brief));
  process.stderr.write("A match starts this script by itself. To start one part by hand, use `arcade rope node`.\n");
  process.exitCode = 2;
}

void main();
