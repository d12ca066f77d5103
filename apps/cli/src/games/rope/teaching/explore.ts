import { count } from "@arcade/play/common";
import type { Exploration, ScheduleFailure } from "@arcade/rope-sim";
import { BUGS, type BugName } from "@arcade/rope-sim/internal";
import { type Command, Option } from "commander";
import { Failure, UsageError } from "../../../command/errors.js";
import { readWhole } from "../../../command/files.js";
import { drawSeed, jsonOption, seedOption, wholeNumber, withExamples, withList } from "../../../command/options.js";
import { print, printJson } from "../../../command/print.js";
import { Progress } from "../../../command/progress.js";
import { quoteWord } from "../../../command/quote-word.js";
import { exploreInParallel, replayOne } from "./explore-pool.js";

interface Options {
  file?: string;
  cure: boolean;
  schedules: number;
  bug?: BugName;
  replay?: string;
  seed?: number;
  fullTrace?: boolean;
  json?: boolean;
}

/** Enough to reach back to the cause of each planted bug. */
const SHOWN_STEPS = 24;
const MAX_MODULE_MIB = 16;

export function defineExplore(command: Command): void {
  command
    .description("hunt deadlocks and broken rules, by playing matches under many schedules")
    .argument("[file]", "a module with your own monitors and tasks, or your own region of the match")
    .option("--schedules <n>", "the most schedules to try", wholeNumber(1, 1_000_000_000), 1000)
    .addOption(new Option("--bug <name>", "plant a classic mistake").choices(Object.keys(BUGS)))
    .option("--no-cure", "do not explain the planted bug, nor show its cure")
    .addOption(
      new Option("--replay <token>", "run one schedule again; give the same file or --bug").conflicts([
        "schedules",
        "seed",
      ]),
    )
    .option("--full-trace", `print all of a failure's steps, not the last ${SHOWN_STEPS}`)
    .addOption(seedOption())
    .addOption(jsonOption())
    .action((file: string | undefined, options: Options) => run({ ...options, file }));
  withList(command, "Bugs", Object.fromEntries(Object.entries(BUGS).map(([name, bug]) => [name, bug.description])));
  withExamples(
    command,
    "arcade rope explore --schedules 10000",
    "arcade rope explore --bug lost-signal",
    "arcade rope explore my-monitors.mjs",
  );
}

function checkModule(file: string): void {
  readWhole(file, MAX_MODULE_MIB);
  if (!/\.[cm]?js$/i.test(file))
    throw new UsageError(`${file}: only JavaScript can be explored; its name must end in .mjs`);
}

async function run(options: Options): Promise<void> {
  const { file, bug, cure } = options;
  if (file !== undefined && bug)
    throw new UsageError(`--bug plants a mistake in our regions: give it or ${file}, not both`);
  if (file !== undefined) checkModule(file);
  const { failure } = await (options.replay === undefined ? search(options) : replay(options.replay, options));
  if (!failure) return;
  if (!options.json) printFailure(failure, options);
  const words = ["arcade rope explore", file && quoteWord(file), bug && `--bug ${bug}`, !cure && "--no-cure"];
  const again = `${words.filter(Boolean).join(" ")} --replay ${failure.token}`;
  throw new Failure(`a schedule failed. To see it again:\n  ${again}`);
}

async function search({ schedules, file, bug, seed = drawSeed(), json }: Options): Promise<Exploration> {
  const progress = new Progress();
  const start = performance.now();
  const rate = (done: number): string =>
    `${count(Math.round((1000 * done) / (performance.now() - start)), "schedule")} a second`;
  const onProgress = (passed: number): void =>
    progress.update(`${passed.toLocaleString("en-US")} passed, ${rate(passed)}`, passed / schedules);
  const result = await exploreInParallel({ file, bug, schedules, seed }, onProgress).finally(() => progress.end());
  if (json) printJson({ seed, ...result });
  else if (result.failure)
    print(`Seed ${seed}: ${count(result.schedules - 1, "schedule")} passed, and the next failed.\n`);
  else print(`Seed ${seed}: no deadlock and no broken rule in ${count(schedules, "schedule")} (${rate(schedules)}).`);
  return result;
}

async function replay(token: string, { file, bug, json }: Options): Promise<Exploration> {
  const result = await replayOne({ file, bug, token });
  if (json) printJson(result);
  else if (!result.failure)
    print(
      `This schedule passes with ${file ?? (bug ? `--bug ${bug}` : "the real regions (no file or --bug was given)")}.`,
    );
  return result;
}

function printFailure({ kind, message, waits, trace }: ScheduleFailure, { bug, cure, fullTrace }: Options): void {
  const steps = trace.map((step, index) => ({ ...step, number: index + 1 }));
  // Entries would drown a match's waits and signals, but they are all that a task which polls does.
  const hidesEntries = kind !== "livelock" && steps.length > SHOWN_STEPS;
  const shown = fullTrace ? steps : steps.filter((step) => !hidesEntries || step.kind !== "enter").slice(-SHOWN_STEPS);
  const width = Math.max(...new Set(trace.map(({ task }) => task.length)));
  if (shown.length > 0) print(fullTrace ? "Every step:" : "The last steps (--full-trace shows all):");
  for (const { number, task, text } of shown) print(`${String(number).padStart(5)}  ${task.padEnd(width)}  ${text}`);
  if (kind === "deadlock") {
    print("\nDeadlock: everyone left is waiting.");
    for (const { task, monitor, condition } of waits) {
      print(`  ${task.padEnd(width)}  waits for ${condition ?? "the lock"} in ${monitor}`);
    }
  } else print(`\n${kind === "livelock" ? "Livelock" : "Broken rule"}: ${message}${/[.?!]$/.test(message) ? "" : "."}`);
  print(bug && cure ? `\nThe bug: ${BUGS[bug].description}.\n${BUGS[bug].explanation}\n` : "");
}
