// How many socket clients one `arcade serve` carries, with its limits lifted: `server-capacity [SECONDS] [STEP]`.
// Each step adds clients in full rooms of Agar, until too many ticks are late or the clients miss their views.

import { setTimeout as sleep } from "node:timers/promises";
import { wholeArgument } from "./measure/argument.js";
import { findOnTime, ON_TIME_TARGET, percent, sample, WARM_UP_MS } from "./server/metrics.js";
import { Players } from "./server/players.js";
import { CALM_MS } from "./server/scenarios.js";
import { withServer } from "./server/serve.js";

const SEATS = 20;
/** Of the 20 that a player is due each second. A server that skipped views would keep its ticks on time for nothing. */
const LEAST_VIEWS = 19;
const seconds = wholeArgument(0, "SECONDS", 20, [1, 240]);
const step = wholeArgument(1, "STEP", 200, [SEATS, 10_000]);

/** Fills the server with so many clients, prints how it fares, and says whether it carries them. */
async function carry(url: string, clients: number): Promise<boolean> {
  const players = new Players();
  await players.fill(url, { seats: SEATS, people: SEATS, rooms: Math.ceil(clients / SEATS), steerMs: CALM_MS });
  await sleep(WARM_UP_MS);
  const [first, viewsBefore, cpuBefore] = [await sample(url), players.views, process.cpuUsage()];
  await sleep(seconds * 1000);
  const last = await sample(url);
  const { user, system } = process.cpuUsage(cpuBefore);
  const took = (last.ms - first.ms) / 1000;
  const onTime = findOnTime(first, last, players.codes.length);
  const views = (players.views - viewsBefore) / took / players.count;
  console.log(
    `${players.count} clients: ${percent(onTime)} of ticks on time, ${views.toFixed(1)} views a second, ` +
      `${last.rssMiB.toFixed(0)} MiB; of a core, the server took ${percent((last.cpuSeconds - first.cpuSeconds) / took)} ` +
      `and the clients ${percent((user + system) / 1e6 / took)}`,
  );
  const carries = onTime >= ON_TIME_TARGET && views >= LEAST_VIEWS && players.upsets === 0;
  players.stop();
  return carries;
}

const LIFTED = ["maxLoad=1000000", "maxRooms=100000", "maxConnections=1000000"];
let carried = 0;
// A fresh server for each step, since the break after a round would pass for late ticks.
while (await withServer(LIFTED, (url) => carry(url, carried + step))) carried += step;
console.log(`One server carries ${carried} clients.`);
