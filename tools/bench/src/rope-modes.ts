// An unpaced match in each mode, start to exit, beside a Node that starts as many empty threads or processes.
// Usage: npm run bench -- rope-modes [RUNS]

import { writeFileSync } from "node:fs";
import { wholeArgument } from "./measure/argument.js";
import { ARCADE } from "./measure/command.js";
import { median } from "./measure/statistics.js";
import { runNode } from "./rope/process.js";
import { scratchFile } from "./rope/scratch.js";

const RUNS = wholeArgument(0, "RUNS", 11);
const TARGET_RATIO = 3;
const HANG_MS = 60_000;
const LOG = scratchFile("match.log");
const EMPTY = scratchFile("empty.mjs");
writeFileSync(EMPTY, "");

const START = {
  threads: "new (require('node:worker_threads').Worker)(process.argv[1])",
  processes: "require('node:child_process').spawn(process.execPath, [process.argv[1]], { stdio: 'ignore' })",
};

const MODES = [
  { mode: "local", count: 0, kind: "threads" },
  { mode: "monitors", count: 13, kind: "threads" },
  { mode: "messages", count: 17, kind: "processes" },
  { mode: "rmi", count: 18, kind: "processes" },
] as const;

async function milliseconds(args: readonly string[]): Promise<number> {
  const began = performance.now();
  await runNode(args, HANG_MS);
  return performance.now() - began;
}

console.log(`Medians of ${RUNS} runs. The target for threads and processes is ${TARGET_RATIO} times.`);
for (const { mode, count, kind } of MODES) {
  const empty: number[] = [];
  const match: number[] = [];
  // The two take turns, so that a busy moment costs both alike.
  for (let seed = 1; seed <= RUNS; seed++) {
    empty.push(await milliseconds(["-e", `for (let i = 0; i < ${count}; i++) ${START[kind]}`, EMPTY]));
    match.push(await milliseconds([ARCADE, "rope", "--json", "--mode", mode, "--seed", String(seed), "--log", LOG]));
  }
  const ratio = median(match) / median(empty);
  const baseline = count === 0 ? "bare node" : `${count} empty ${kind}`;
  const verdict = count > 0 && ratio > TARGET_RATIO ? " (missed)" : "";
  console.log(
    `${mode}: ${median(match).toFixed(0)} ms, ${baseline} ${median(empty).toFixed(0)} ms: ${ratio.toFixed(2)} times${verdict}`,
  );
}
