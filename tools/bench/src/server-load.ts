// A real `arcade serve` under players, beside clients that misbehave: `server-load [SECONDS] [SCENARIO...]`.

import { setTimeout as sleep } from "node:timers/promises";
import { wholeArgument } from "./measure/argument.js";
import { median } from "./measure/statistics.js";
import { findOnTime, ON_TIME_TARGET, percent, type Sample, sample, tickMs, WARM_UP_MS } from "./server/metrics.js";
import { Pests } from "./server/pests.js";
import { Players } from "./server/players.js";
import { Racers } from "./server/racers.js";
import { Rivals } from "./server/rivals.js";
import { SCENARIOS, type Scenario } from "./server/scenarios.js";
import { withServer } from "./server/serve.js";

const ROWS = 5;
/** Memory is flat if the last third of the run needs no more than this multiple of the middle third. */
const FLAT = 1.1;

const seconds = wholeArgument(0, "SECONDS", 60, [ROWS, 86_400]);
const names = process.argv.length > 3 ? process.argv.slice(3) : [...SCENARIOS.keys()];
const scenarios = names.map((name): [string, Scenario] => {
  const scenario = SCENARIOS.get(name);
  if (scenario) return [name, scenario];
  console.error(`SCENARIO must be one of ${[...SCENARIOS.keys()].join(", ")}, not "${name}"`);
  return process.exit(2);
});

const row = (...cells: (string | number)[]): void =>
  console.log(cells.map((cell) => (typeof cell === "number" ? cell.toFixed(0) : cell).padStart(10)).join(""));

async function watch(url: string, rooms: number): Promise<Sample[]> {
  const first = await sample(url);
  const moments = [first];
  let shown = first;
  row("second", "on time", "clients", "RSS MiB", "heap MiB");
  for (let second = 1; second <= seconds; second++) {
    await sleep(Math.max(0, first.ms + second * 1000 - performance.now()));
    const moment = await sample(url);
    moments.push(moment);
    if (second % Math.floor(seconds / ROWS) !== 0) continue;
    row(second, percent(findOnTime(shown, moment, rooms)), moment.clients, moment.rssMiB, moment.heapMiB);
    shown = moment;
  }
  return moments;
}

/** Prints each target as met or missed. Returns whether all were met. */
function judge(moments: readonly Sample[], players: Players, racers: Racers): boolean {
  const [first, last] = [moments[0], moments[moments.length - 1]];
  const third = Math.floor(moments.length / 3);
  const thirds = [moments.slice(-2 * third, -third), moments.slice(-third)];
  const [middle, end] = thirds.map((part) => median(part.map(({ rssMiB }) => rssMiB)));
  const punctual = findOnTime(first, last, players.codes.length);
  const targets: [boolean, string][] = [
    [
      punctual >= ON_TIME_TARGET,
      `${percent(punctual)} of ticks on time: begun within ${tickMs} ms of when due; one given up is late`,
    ],
    [end <= middle * FLAT, `median RSS ${middle.toFixed(0)} MiB in the middle third, ${end.toFixed(0)} in the last`],
    [
      players.playing === players.count && players.upsets === 0 && last.faults === 0,
      `${players.playing} players in play, ${players.upsets} drops or refusals, ${last.faults} server faults`,
    ],
  ];
  if (racers.rooms > 0) {
    const text = `${racers.rooms} race rooms began ${racers.races} races, with ${racers.upsets} drops or refusals`;
    targets.push([racers.moves > 0 && racers.upsets === 0, text]);
  }
  for (const [met, text] of targets) console.log(`${met ? "met   " : "MISSED"} ${text}`);
  return targets.every(([met]) => met);
}

async function load(url: string, { plan, nuisance, races }: Scenario): Promise<boolean> {
  const idle = await sample(url);
  console.log(`idle server: RSS ${idle.rssMiB.toFixed(0)} MiB, heap ${idle.heapMiB.toFixed(0)} MiB`);
  const players = new Players();
  const racers = new Racers();
  let others: Pests | Rivals | undefined;
  try {
    await players.fill(url, plan);
    if (races) await racers.fill(url);
    await sleep(WARM_UP_MS);
    if (nuisance) others = new { pests: Pests, rivals: Rivals }[nuisance](url, players.codes);
    const [viewsBefore, movesBefore, cpuBefore] = [players.views, racers.moves, process.cpuUsage()];
    const moments = await watch(url, players.codes.length);
    const [first, last] = [moments[0], moments[moments.length - 1]];
    const { user, system } = process.cpuUsage(cpuBefore);
    const took = (last.ms - first.ms) / 1000;
    const perPlayer = (total: number): string => (total / took / players.count).toFixed(1);
    console.log(
      [
        `${players.count} players in ${players.codes.length} rooms of ${plan.seats}; load ${last.load.toFixed(0)}`,
        `a player's second: ${perPlayer(players.views - viewsBefore)} views, ${perPlayer((last.sentBytes - first.sentBytes) / 1024)} KiB`,
        `the server took ${percent((last.cpuSeconds - first.cpuSeconds) / took)} of a core, ticks ${percent((last.tickSeconds - first.tickSeconds) / took)}`,
        `the clients took ${percent((user + system) / 1e6 / took)} of a core`,
        ...(races ? [`the race rooms made ${((racers.moves - movesBefore) / took).toFixed(0)} moves a second`] : []),
        ...[...(others?.visits ?? [])].map(([kind, count]) => `${count} visits: ${kind}`),
      ].join("\n"),
    );
    return judge(moments, players, racers);
  } finally {
    others?.stop();
    racers.stop();
    players.stop();
  }
}

let allMet = true;
for (const [name, scenario] of scenarios) {
  console.log(`\n${name}`);
  allMet = (await withServer([], (url) => load(url, scenario))) && allMet;
}
process.exit(allMet ? 0 : 1);
