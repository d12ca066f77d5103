import { count } from "@arcade/play/common";
import { type Exploration, RopeError, replaySchedule, type ScheduleFailure } from "@arcade/rope-sim";
import { BUGS, type BugName, matchScenario } from "@arcade/rope-sim/internal";
import { type Command, Option } from "commander";
import { Failure, UsageError } from "../../../command/errors.js";
import { drawSeed, jsonOption, seedOption, wholeNumber, withExamples, withList } from "../../../command/options.js";
import { print, printJson } from "../../../command/print.js";
import { Progress } from "../../../command/progress.js";
import { exploreInParallel } from "./explore-pool.js";

interface Options {
  schedules: number;
  bug?: BugName;
  replay?: string;
  seed?: number;
  fullTrace?: boolean;
  json?: boolean;
}

/** Enough to reach back to the cause of each planted bug. */
const SHOWN_STEPS = 24;

export function defineExplore(command: Command): void {
  command
    .description("hunt deadlocks and broken rules, by playing matches under many schedules")
    .option("--schedules <n>", "the most schedules to try", wholeNumber(1, 1_000_000_000), 1000)
    .addOption(new Option("--bug <name>", "plant a classic mistake").choices(Object.keys(BUGS)))
    .addOption(
      new Option("--replay <token>", "run one schedule again; give the same --bug").conflicts(["schedules", "seed"]),
    )
    .option("--full-trace", `print all of a failure's steps, not the last ${SHOWN_STEPS}`)
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(run);
  withList(command, "Bugs", Object.fromEntries(Object.entries(BUGS).map(([name, bug]) => [name, bug.description])));
  withExamples(command, "arcade rope explore --schedules 10000", "arcade rope explore --bug lost-signal");
}

async function run(options: Options): Promise<void> {
  const { failure } = await (options.replay === undefined ? search(options) : replay(options.replay, options));
  if (!failure) return;
  if (!options.json) printFailure(failure, options);
  const again = `arcade rope explore${options.bug ? ` --bug ${options.bug}` : ""} --replay ${failure.token}`;
  throw new Failure(`a schedule failed. To see it again:\n  ${again}`);
}

async function search({ schedules, bug, seed = drawSeed(), json }: Options): Promise<Exploration> {
  const progress = new Progress();
  const start = performance.now();
  const rate = (done: number): string =>
    `${count(Math.round((1000 * done) / (performance.now() - start)), "schedule")} a second`;
  const onProgress = (passed: number): void =>
    progress.update(`${passed.toLocaleString("en-US")} passed, ${rate(passed)}`, passed / schedules);
  const result = await exploreInParallel({ bug, schedules, seed }, onProgress).finally(() => progress.end());
  if (json) printJson({ seed, ...result });
  else if (result.failure)
    print(`Seed ${seed}: ${count(result.schedules - 1, "schedule")} passed, and the next failed.\n`);
  else print(`Seed ${seed}: no deadlock and no broken rule in ${count(schedules, "schedule")} (${rate(schedules)}).`);
  return result;
}

async function replay(token: string, { bug, json }: Options): Promise<Exploration> {
  const failure = await replaySchedule(matchScenario(bug), token).catch((error: unknown) => {
    throw error instanceof RopeError ? new UsageError(`--replay: ${error.message}`) : error;
  });
  const result = { schedules: 1, failure };
  if (json) printJson(result);
  else if (!failure)
    print(`This schedule passes with ${bug ? `--bug ${bug}` : "the real regions (no --bug was given)"}.`);
  return result;
}

function printFailure({ kind, message, waits, trace }: ScheduleFailure, { bug, fullTrace }: Options): void {
  const steps = trace.map((step, index) => ({ ...step, number: index + 1 }));
  const shown = fullTrace ? steps : steps.filter((step) => step.kind !== "enter").slice(-SHOWN_STEPS);
  const width = Math.max(...new Set(trace.map(({ task }) => task.length)));
  print(fullTrace ? "Every step:" : "The last steps (--full-trace shows all):");
  for (const { number, task, text } of shown) print(`${String(number).padStart(5)}  ${task.padEnd(width)}  ${text}`);
  if (kind === "deadlock") {
    print("\nDeadlock: everyone left is waiting.");
    for (const { task, monitor, condition } of waits) {
      print(`  ${task.padEnd(width)}  waits for ${condition ?? "the lock"} in ${monitor}`);
    }
  } else print(`\n${kind === "livelock" ? "Livelock" : "Broken rule"}: ${message}.`);
  print(bug ? `\nThe bug: ${BUGS[bug].description}.\n${BUGS[bug].explanation}\n` : "");
}
