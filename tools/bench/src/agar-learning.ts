// Agar's environment: what a copy of a match costs beside a step, and the steps a second of Python beside JavaScript's.
// Usage: npm run bench -- agar-learning [EPISODES], with a python3 on PATH that has Gymnasium
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { AgarEnvironment, Match } from "@arcade/agar-engine";
import { wholeArgument } from "./measure/argument.js";
import "./measure/command.js";
import { median } from "./measure/statistics.js";

const EPISODES = wholeArgument(0, "EPISODES", 9);
const WARM_UP_EPISODES = 3;
/** Where the observation has the nearest food, which the agents of both languages go for. */
const FOOD = 54;

/** Plays an episode for each seed that it is sent, and answers as `playEpisode` does. */
const PYTHON_AGENT = `
import statistics, sys, time
from arcade_gym import AgarEnv
with AgarEnv() as env:
    for seed in sys.stdin:
        start, times, over = time.perf_counter(), [], False
        seen, info = env.reset(seed=int(seed))
        while not over:
            before = time.perf_counter()
            dx, dy = seen[${FOOD}:${FOOD + 2}].tolist()
            seen, _, over, _, info = env.step([round(dx, 3), round(dy, 3), 0, 0])
            times.append(time.perf_counter() - before)
        print(len(times) / (time.perf_counter() - start), 1e6 * statistics.median(times), info["size"], flush=True)
`;

/** Steps a second, the median step's microseconds, which a busy machine disturbs less, and the agent's last size. */
function playEpisode(environment: AgarEnvironment, seed: number): [number, number, number] {
  const times: number[] = [];
  const start = performance.now();
  let { observation } = environment.reset(seed);
  for (;;) {
    const before = performance.now();
    const step = environment.step({ dx: observation[FOOD] * 100, dy: observation[FOOD + 1] * 100 });
    const now = performance.now();
    times.push(now - before);
    if (step.terminated) return [(times.length * 1000) / (now - start), median(times) * 1000, step.info.size];
    observation = step.observation;
  }
}

/** The median microseconds of a copy and of ten ticks, by turns through a whole match. */
function timeCopies(seed: number): [number, number] {
  const match = new Match({ seed });
  const copies: number[] = [];
  const steps: number[] = [];
  while (!match.result) {
    const start = performance.now();
    match.clone();
    const copied = performance.now();
    for (let tick = 0; tick < 10; tick++) match.step();
    steps.push(performance.now() - copied);
    copies.push(copied - start);
  }
  return [median(copies) * 1000, median(steps) * 1000];
}

const python = spawn("python3", ["-B", "-c", PYTHON_AGENT], {
  cwd: fileURLToPath(new URL("../../../examples", import.meta.url)),
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
const environment = new AgarEnvironment();
const rows: Record<string, number>[] = [];
for (let seed = 1; seed <= WARM_UP_EPISODES + EPISODES; seed++) {
  python.stdin.write(`${seed}\n`);
  const { value, done } = await answers.next();
  if (done) throw new Error("the Python agent has ended: it needs a python3 that has Gymnasium");
  const [pythonRate, pythonStep, pythonSize] = value.split(" ").map(Number);
  const [rate, step, size] = playEpisode(environment, seed);
  if (size !== pythonSize) throw new Error(`with seed ${seed}, the two agents did not play the same episode`);
  const [copy, tenTicks] = timeCopies(seed);
  if (seed <= WARM_UP_EPISODES) continue;
  rows.push({
    "JavaScript, steps a second": rate,
    "Python, steps a second": pythonRate,
    "Python's share, %": (100 * pythonRate) / rate,
    "JavaScript, median step, µs": step,
    "Python, median step, µs": pythonStep,
    "Python's share by the median step, %": (100 * step) / pythonStep,
    "a copy, µs": copy,
    "ten ticks, µs": tenTicks,
  });
}
python.stdin.end();
for (const name of Object.keys(rows[0])) console.log(`${name}: ${Math.round(median(rows.map((row) => row[name])))}`);
