// How long a hint takes on each bundled track: from a thread that has just been started, and from one that has warmed up.
// Then how long the review of a poor run takes, beside a search from each of its stops.

import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { SearchService, type StartThread } from "@arcade/play/race";
import {
  leaveAlone,
  listBundledTracks,
  type Move,
  opponent,
  Race,
  Reviewer,
  solve,
  type Track,
} from "@arcade/racetrack";
import { ARCADE } from "./measure/command.js";
import { median } from "./measure/statistics.js";

/** The built command's own thread, so that its start is part of the first hint. */
const startThread: StartThread = (onError) => {
  const worker = new Worker(new URL("search-worker.js", pathToFileURL(ARCADE))).on("error", onError);
  return {
    post: (data) => worker.postMessage(data),
    on: (use) => worker.on("message", use),
    end: () => worker.terminate(),
  };
};

/** A person looks at a new track for at least this long before asking. */
const GLANCE_MS = 1000;

/** The milliseconds of a hint at each move of a lap that follows the hints. */
async function lap(track: Track, warm: boolean): Promise<{ times: number[]; cpu: number[] }> {
  const searches = new SearchService(startThread);
  if (warm) {
    void searches.warmUp(track);
    await setTimeout(GLANCE_MS);
  }
  const race = new Race({ ...track, cars: track.cars.slice(0, 1) });
  const times: number[] = [];
  const cpu: number[] = [];
  while (!race.result) {
    const used = process.cpuUsage();
    const began = performance.now();
    const { route } = await searches.solve(track, { from: race.current, alone: true });
    times.push(performance.now() - began);
    const { user, system } = process.cpuUsage(used);
    cpu.push((user + system) / 1000);
    if (!route) throw new Error("a bundled track has no route");
    race.play(route[0]);
  }
  searches.close();
  return { times, cpu };
}

console.log(
  `${"ms".padEnd(14)}${["first, cold", "first, warm", "median", "slowest", "slowest, CPU"].map((head) => head.padStart(14)).join("")}`,
);
for (const { name, load } of listBundledTracks()) {
  const { track } = load();
  const [cold, warm] = [await lap(track, false), await lap(track, true)];
  const figures = [cold.times[0], warm.times[0], median(warm.times), Math.max(...warm.times), Math.max(...warm.cpu)];
  console.log(`${name.padEnd(14)}${figures.map((ms) => ms.toFixed(1).padStart(14)).join("")}`);
}

function measureCpu(work: () => unknown): number {
  const used = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(used);
  return (user + system) / 1000;
}

console.log(
  `\n${"CPU ms".padEnd(14)}${["moves", "review", "30 more", "baseline"].map((head) => head.padStart(14)).join("")}`,
);
for (const { name, load } of listBundledTracks()) {
  const track = leaveAlone(load().track);
  const [race, drive] = [new Race(track), opponent("easy")];
  while (!race.result) race.play(drive(race));
  const moves = race.turns.map(({ move }) => move);
  const reviewer = new Reviewer(track);
  const lists = Array.from({ length: 30 }, (_, waits) => [...Array<Move>(waits + 1).fill("NONE"), ...moves]);
  const figures = [
    moves.length,
    measureCpu(() => reviewer.review(moves)),
    measureCpu(() => lists.map((list) => reviewer.review(list))),
    measureCpu(() => race.turns.map((from) => solve(track, { from }))),
  ];
  console.log(`${name.padEnd(14)}${figures.map((figure) => figure.toFixed(0).padStart(14)).join("")}`);
}
