import { Race } from "@arcade/racetrack";
import { UsageError } from "../../../command/errors.js";
import { print, printJson, printNotice } from "../../../command/output.js";
import { Prompter } from "../../../command/prompter.js";
import type { Shell } from "../../../command/shell.js";
import { Archive } from "../setup/race-saver.js";
import { summaryOf } from "../../../../../../packages/play/src/race/commentary.js";
import { readOrders } from "../setup/drivers.js";
import { Library, type LoadedTrack, loadTrack } from "../setup/track-catalog.js";
import { PlainFrontend } from "./plain.js";
import { Planner, WORKER_SCRIPT } from "../../../../../../packages/play/src/race/search-service.js";
import { ScreenFrontend } from "../screens/screen.js";
import { type Plan, runSession } from "../setup/session.js";
import { unaskedDrivers } from "../setup/setup.js";

export interface PlayOptions {
  dir?: string;
  json?: boolean;
  car?: string[];
  plain?: boolean;
  maxRounds: number;
  save?: string;
}

/** `arcade race play`. */
export async function play(
  wanted: string | LoadedTrack | undefined,
  options: PlayOptions,
  shell: Shell,
): Promise<void> {
  const library = new Library(options.dir);
  const orders = readOrders(options.car ?? []);
  const loaded = typeof wanted === "string" ? loadTrack(library.find(wanted)) : wanted;
  const archive = options.save === undefined ? undefined : new Archive(options.save, (message) => shell.tell(message));
  const onScreen = shell.interactive && !options.plain && !options.json;
  // Threads are worth their start only where this one must stay free: to draw, or to save on Ctrl-C.
  const workerScript = onScreen || archive ? WORKER_SCRIPT : undefined;
  const plan: Plan = { library, loaded, orders, maxRounds: options.maxRounds, archive, workerScript };
  if (options.json) return playForJson(plan);
  if (onScreen) return shell.screen((terminal) => runSession(plan, new ScreenFrontend(terminal)));
  const prompter = new Prompter();
  await runSession(plan, new PlainFrontend(prompter, print)).finally(() => prompter.close());
}

/** One race, of which standard output gets only the result. A person drives by prompts on standard error. */
async function playForJson({ loaded, orders, maxRounds, archive, workerScript }: Plan): Promise<void> {
  if (!loaded) throw new UsageError("--json needs a track: name one that `arcade race tracks` lists, or give a path");
  const drivers = unaskedDrivers(loaded, orders);
  const race = new Race(loaded.track, { maxRounds });
  const planner = new Planner(loaded.track, drivers, workerScript);
  const hasPerson = [...drivers.values()].some(({ strategy }) => !strategy);
  const prompter = new Prompter(process.stderr);
  const frontend = new PlainFrontend(prompter, printNotice);
  const drive = (): Promise<void> =>
    frontend.run({ name: loaded.name, race, drivers, planner }, hasPerson).finally(() => prompter.close());
  await (archive?.record(loaded.name, race, drive) ?? drive());
  printJson(summaryOf(race));
}
