// Plays seeds 1 to SEEDS through the command in each mode, and fails on a hang, an error or any difference from `local`.
// Usage: npm run bench -- rope-soak [SEEDS] [MODE]...

import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { wholeArgument } from "./measure/argument.js";
import { ARCADE } from "./measure/command.js";
import { runNode } from "./rope/process.js";
import { scratchFile } from "./rope/scratch.js";

/** The modes in which the entities really run side by side. */
const PARALLEL_MODES = ["monitors", "messages", "rmi"];
/** Far beyond any match on a busy machine, in ms. */
const HANG_MS = 60_000;
/** `strongest` alone would hide a stale strength. */
const RIVALS = ["thrifty", "keep-winning", "random", "strongest"];
/** A row of the log in which the referee waits for the teams; the legend has a TRD too. */
const TEAMS_CALLED = /^TRD +[A-Z]{4} /;
const LOG = scratchFile("soak.log");

/** The result, each trial's trios and mark, and the ten strengths as each trial is called. */
async function play(mode: string, seed: number): Promise<unknown> {
  const coaches = ["--coach1", "random", "--coach2", RIVALS[seed % RIVALS.length]];
  const args = [ARCADE, "rope", "--plain", "--mode", mode, "--seed", String(seed), ...coaches, "--log", LOG];
  const commentary = await runNode(args, HANG_MS);
  const rows = readFileSync(LOG, "utf8").split("\n");
  const calls = rows.filter((row, at) => TEAMS_CALLED.test(row) && !TEAMS_CALLED.test(rows[at - 1]));
  const strengths = calls.map((row) => row.match(/(?<=(STB|SIP|DYB) +)\d+/g));
  if (strengths.length === 0 || strengths.some((row) => row?.length !== 10)) throw new Error("its log has no trials");
  return { commentary, strengths };
}

const seeds = wholeArgument(0, "SEEDS", 200);
const chosen = process.argv.slice(3);
const tallies = (chosen.length > 0 ? chosen : PARALLEL_MODES).map((mode) => ({ mode, agreed: 0, slowestMs: 0 }));

for (let seed = 1; seed <= seeds; seed++) {
  const expected = await play("local", seed);
  for (const tally of tallies) {
    const began = performance.now();
    try {
      deepStrictEqual(await play(tally.mode, seed), expected);
      tally.agreed++;
    } catch (error) {
      console.error(`${tally.mode}, seed ${seed}: ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
    tally.slowestMs = Math.max(tally.slowestMs, performance.now() - began);
  }
  if (seed % 10 === 0) console.error(`${seed} of ${seeds} seeds`);
}
for (const { mode, agreed, slowestMs } of tallies) {
  console.log(`${mode}: ${agreed} of ${seeds} seeds agree with local; the slowest took ${slowestMs.toFixed(0)} ms`);
}
