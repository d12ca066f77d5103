// Every workload of `arcade agar bench`, each in a process of its own, and a plot of cost against players.
// Usage: npm run bench -- agar-cost [PLOT.svg [NAME=S,M,L]], where NAME is another server, with its milliseconds.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { plot, type Series } from "./agar/plot.js";
import { ARCADE } from "./measure/command.js";

interface Figures {
  readonly physicsMs: number;
  readonly totalMs: number;
}

const PLAYERS = { S: 20, M: 200, L: 1000, XL: 10_000 };
const WORST_CASES = ["crowd", "giant", "split"];

function measure(workload: string): Figures {
  const args = [ARCADE, "agar", "bench", "--workload", workload, "--seed", "1", "--json"];
  const printed = execFileSync(process.execPath, args, { encoding: "utf8" });
  process.stdout.write(printed);
  return JSON.parse(printed);
}

function readPeer(argument: string): Series {
  const [name, figures = ""] = argument.split("=");
  const points = figures.split(",").map((ms, index) => ({ players: Object.values(PLAYERS)[index], ms: Number(ms) }));
  if (points.every(({ players, ms }) => players > 0 && ms > 0)) return { name, points };
  throw new Error(`write another server's figures as NAME=S,M,L in milliseconds, not as ${argument}`);
}

const [path, ...others] = process.argv.slice(2);
const peers = others.map(readPeer);
const runs = Object.entries(PLAYERS).map(([workload, players]) => ({ players, ...measure(workload) }));
for (const workload of WORST_CASES) measure(workload);
const ours = (name: string, figure: keyof Figures): Series => ({
  name,
  points: runs.map((run) => ({ players: run.players, ms: run[figure] })),
});
if (path)
  writeFileSync(path, plot([ours("Arcade, physics", "physicsMs"), ours("Arcade, with views", "totalMs"), ...peers]));
