// Agar's environment: what a copy of a match costs beside a step, and the steps a second of Python beside JavaScript's.
// Usage: npm run bench -- agar-learning [REPEATS], where python3 has Gymnasium
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { AgarEnvironment, Match } from "@arcade/agar-engine";
import { wholeArgument } from "./measure/argument.js";
import "./measure/command.js";
import { median } from "./measure/statistics.js";

const REPEATS = wholeArgument(0, "REPEATS", 15);
const SEEDS = [1, 2];
/** Where the observation has the nearest food, which the agents of both languages go for. */
const FOOD = 54;

/** Plays an episode for each seed that it is sent. It answers with the agent's last size, and each step's microseconds. */
const PYTHON_AGENT = `
import sys, time
from arcade_gym import AgarEnv
with AgarEnv() as env:
    for seed in sys.stdin:
        seen, info = env.reset(seed=int(seed))
        times, over = [], False
        while not over:
            start = time.perf_counter()
            seen, _, over, _, info = env.step([seen[${FOOD}], seen[${FOOD + 1}], 0, 0])
            times.append(1e6 * (time.perf_counter() - start))
        print(info["size"], *times, flush=True)
`;

/** Adds the microseconds that `work` takes to `times`. */
function time<Result>(times: number[], work: () => Result): Result {
  const start = performance.now();
  const result = work();
  times.push(1000 * (performance.now() - start));
  return result;
}

/** Returns the agent's last size. */
function playEpisode(seed: number, times: number[]): number {
  const environment = new AgarEnvironment();
  let { observation } = environment.reset(seed);
  for (;;) {
    const step = time(times, () => environment.step({ dx: observation[FOOD] * 100, dy: observation[FOOD + 1] * 100 }));
    if (step.terminated) return step.info.size;
    observation = step.observation;
  }
}

function copyThroughMatch(seed: number, copies: number[], tenTicks: number[]): void {
  const match = new Match({ seed });
  while (!match.result) {
    time(copies, () => match.clone());
    time(tenTicks, () => {
      for (let tick = 0; tick < 10; tick++) match.step();
    });
  }
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

const python = spawn("python3", ["-B", "-c", PYTHON_AGENT], {
  cwd: fileURLToPath(new URL("../../../examples", import.meta.url)),
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
type Times = Record<"JavaScript" | "Python" | "a copy" | "ten ticks", number[]>;
const repeats: Times[] = [];
while (repeats.length < REPEATS) {
  const times: Times = { JavaScript: [], Python: [], "a copy": [], "ten ticks": [] };
  for (const seed of SEEDS) {
    python.stdin.write(`${seed}\n`);
    const { value, done } = await answers.next();
    if (done) throw new Error("the Python agent has ended: it needs a python3 that has Gymnasium");
    const [size, ...steps] = value.split(" ").map(Number);
    times.Python.push(...steps);
    if (playEpisode(seed, times.JavaScript) !== size) throw new Error(`the agents played seed ${seed} differently`);
    copyThroughMatch(seed, times["a copy"], times["ten ticks"]);
  }
  repeats.push(times);
}
python.stdin.end();

/** Mean microseconds: in the median repeat, and with each step at its best, which leaves out a busy machine's waits. */
const METHODS: Record<string, (name: keyof Times) => number> = {
  "median repeat": (name) => median(repeats.map((times) => mean(times[name]))),
  "each step's best": (name) =>
    mean(repeats[0][name].map((_, at) => Math.min(...repeats.map((times) => times[name][at])))),
};
for (const [method, measure] of Object.entries(METHODS)) {
  console.log(method, {
    javaScriptStepsPerSecond: Math.round(1e6 / measure("JavaScript")),
    pythonStepsPerSecond: Math.round(1e6 / measure("Python")),
    pythonPercent: Math.round((100 * measure("JavaScript")) / measure("Python")),
    copyMicroseconds: Math.round(measure("a copy")),
    tenTicksMicroseconds: Math.round(measure("ten ticks")),
  });
}
