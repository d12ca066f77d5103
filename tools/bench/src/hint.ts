// How long a hint takes on each bundled track: from a planner that has just been made, and from one that has warmed up.

import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Race, type Track } from "@arcade/racetrack";
import { Library, loadTrack } from "../../../apps/cli/src/games/race/setup/track-catalog.js";
import { Planner } from "../../../packages/play/src/race/search-service.js";
import { ARCADE } from "./measure/command.js";
import { median } from "./measure/statistics.js";

const SCRIPT = new URL("planner-worker.js", pathToFileURL(ARCADE));
const BUNDLED = join(dirname(ARCADE), "racetrack");

/** A person looks at a new track for at least this long before asking. */
const GLANCE_MS = 1000;

/** The milliseconds of a hint at each move of a lap that follows the hints. */
async function lap(track: Track, warm: boolean): Promise<{ times: number[]; cpu: number[] }> {
  const planner = new Planner(track, new Map(), SCRIPT);
  if (warm) {
    planner.warmUp();
    await setTimeout(GLANCE_MS);
  }
  const race = new Race({ ...track, cars: track.cars.slice(0, 1) });
  const times: number[] = [];
  const cpu: number[] = [];
  while (!race.result) {
    const used = process.cpuUsage();
    const began = performance.now();
    const { route } = await planner.route({ from: race.current, alone: true });
    times.push(performance.now() - began);
    const { user, system } = process.cpuUsage(used);
    cpu.push((user + system) / 1000);
    if (!route) throw new Error("a bundled track has no route");
    race.play(route[0]);
  }
  planner.close();
  return { times, cpu };
}

console.log(
  `${"ms".padEnd(14)}${["first, cold", "first, warm", "median", "slowest", "slowest, CPU"].map((head) => head.padStart(14)).join("")}`,
);
for (const { name, track } of new Library(BUNDLED, BUNDLED).tracks().map(loadTrack)) {
  const [cold, warm] = [await lap(track, false), await lap(track, true)];
  const figures = [cold.times[0], warm.times[0], median(warm.times), Math.max(...warm.times), Math.max(...warm.cpu)];
  console.log(`${name.padEnd(14)}${figures.map((ms) => ms.toFixed(1).padStart(14)).join("")}`);
}
