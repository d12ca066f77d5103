// Every workload of `arcade agar bench`, each in a process of its own, and a plot of cost against players.
// Usage: npm run bench -- agar-cost [PLOT.svg]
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

const path = process.argv[2];
const runs = Object.entries(PLAYERS).map(([workload, players]) => ({ players, ...measure(workload) }));
for (const workload of WORST_CASES) measure(workload);
const ours = (name: string, figure: keyof Figures): Series => ({
  name,
  points: runs.map((run) => ({ players: run.players, ms: run[figure] })),
});
if (path) writeFileSync(path, plot([ours("physics", "physicsMs"), ours("with views", "totalMs")]));
