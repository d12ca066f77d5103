// How long `arcade --help` takes, beside a Node that does nothing.
import { execFileSync } from "node:child_process";
import { ARCADE } from "./measure/command.js";
import { median } from "./measure/statistics.js";

const RUNS = 41;

function milliseconds(args: readonly string[]): number {
  const began = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - began;
}

// The two take turns, so that a busy moment costs both alike.
const runs = Array.from({ length: RUNS }, () => [milliseconds(["-e", ""]), milliseconds([ARCADE, "--help"])]);
const [bare, help] = [0, 1].map((column) => median(runs.map((run) => run[column])));
console.log(`bare node ${bare.toFixed(1)} ms, arcade --help ${help.toFixed(1)} ms: ${(help / bare).toFixed(2)} times`);
