import { parentPort, workerData } from "node:worker_threads";
import { type Job, workshop } from "./workshop.js";

const { memory, job, rounds }: { memory: SharedArrayBuffer; job: Job; rounds: number } = workerData;
const shop = workshop(memory, "attach");
await shop.meet();
let sum = 0;
for (let round = 1; round <= rounds; round++) sum += await shop[job](round);
parentPort?.postMessage(sum);
