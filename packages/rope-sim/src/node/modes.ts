import type { Coach, CoachName } from "../coaches/coaches.js";
import { RopeError } from "../common/error.js";
import { type MatchResult, playMatch, refuseStrayOptions } from "../match/match.js";
import { Launch, type ModeOptions, type Runner } from "./common/launch.js";
import { type CoachChoice, loadModule } from "./common/strategy.js";
import { processRunner } from "./processes/processes.js";
import { runThreads } from "./threads/threads.js";

/** Every mode, by name, with where its entities run and how they reach the regions. */
export const MODES: Readonly<Record<Mode, string>> = {
  local: "13 tasks in one thread, under a seeded scheduler",
  monitors: "13 worker threads, with the regions in shared memory",
  messages: "13 client processes, which send requests to 4 region servers",
  rmi: "13 processes, which call 4 remote objects that they look up in a registry",
};

/** Where a match's entities and regions run. It never changes the result. */
export type Mode = "local" | "monitors" | "messages" | "rmi";

const RUNNERS: Readonly<Record<Exclude<Mode, "local">, Runner>> = {
  monitors: runThreads,
  messages: processRunner("messages"),
  rmi: processRunner("rmi"),
};

/** Whether a mode has this name. */
function isMode(name: string): name is Mode {
  return Object.hasOwn(MODES, name);
}

async function inThisThread(choice: CoachChoice = "strongest"): Promise<Coach | CoachName> {
  return choice instanceof URL ? loadModule(choice) : choice;
}

/** Plays a match in a mode. Once the promise settles, every thread and process that it started has ended. */
export async function playMatchIn(mode: Mode, options: ModeOptions): Promise<MatchResult> {
  if (!isMode(mode)) {
    const known = Object.keys(MODES).join(", ");
    throw new RopeError("unknown-mode", `there is no mode ${JSON.stringify(mode)}: choose from ${known}`);
  }
  const { onHost: _, ...common } = options;
  refuseStrayOptions(common);
  if (mode !== "local") return new Launch(options).run(RUNNERS[mode]);
  const [one, two] = options.coaches ?? [];
  return playMatch({ ...common, coaches: [await inThisThread(one), await inThisThread(two)] });
}
