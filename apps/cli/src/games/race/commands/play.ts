import { Worker } from "node:worker_threads";
import { SearchService, type StartThread } from "@arcade/play/race";
import type { Race } from "@arcade/racetrack";
import { UsageError } from "../../../command/errors.js";
import { print, printJson, printNotice } from "../../../command/print.js";
import { Prompter } from "../../../command/prompter.js";
import type { Shell } from "../../../command/shell.js";
import { runOnScreen } from "../screens/screen.js";
import { readOrders } from "../setup/drivers.js";
import { RaceSaver } from "../setup/race-saver.js";
import { type RaceSettings, runRaces } from "../setup/races.js";
import { type LoadedTrack, loadTrack, TrackCatalog } from "../setup/track-catalog.js";
import { PlainFrontend } from "./plain.js";

/** The flags of every subcommand that reads tracks. */
export type CommonOptions = { dir?: string; json?: boolean };

export interface PlayOptions extends CommonOptions {
  car?: string[];
  plain?: boolean;
  maxRounds: number;
  save?: string;
}

const startThread: StartThread = (onError) => {
  // The build puts the threads' entry beside the bundle.
  const worker = new Worker(new URL("search-worker.js", import.meta.url)).on("error", onError);
  return {
    post: (data) => worker.postMessage(data),
    on: (use) => worker.on("message", use),
    end: () => worker.terminate(),
  };
};

/** `arcade race play`. */
export async function play(
  wanted: string | LoadedTrack | undefined,
  options: PlayOptions,
  shell: Shell,
): Promise<void> {
  const catalog = new TrackCatalog(options.dir);
  const orders = readOrders(options.car ?? []);
  const loaded = typeof wanted === "string" ? loadTrack(catalog.find(wanted)) : wanted;
  const saver = options.save === undefined ? undefined : new RaceSaver(options.save, (message) => shell.tell(message));
  const onScreen = shell.interactive && !options.plain && !options.json;
  // Threads are worth their start only where this one must stay free: to draw, or to save on Ctrl-C.
  const searches = new SearchService(onScreen || saver ? startThread : undefined);
  const settings = { catalog, loaded, orders, maxRounds: options.maxRounds, saver, searches };
  const prompter = new Prompter(options.json ? process.stderr : process.stdout);
  const plain = new PlainFrontend(prompter, options.json ? printNotice : print);
  try {
    if (onScreen) await shell.screen((terminal) => runOnScreen(settings, terminal));
    else if (options.json) await playForJson(settings, plain);
    else await runRaces(settings, (session, ghost) => plain.drive(session, ghost), plain);
  } finally {
    prompter.close();
    searches.close();
  }
}

/** One race, of which standard output gets only the result. A person drives by prompts on standard error. */
async function playForJson(settings: RaceSettings, plain: PlainFrontend): Promise<void> {
  if (!settings.loaded)
    throw new UsageError("--json needs a track: name one that `arcade race tracks` lists, or give a path");
  let race: Race | undefined;
  await runRaces(settings, async (session) => {
    race = session.race;
    await plain.run(session, session.people.length > 0);
    return "quit";
  });
  if (race) printJson(summarize(race));
}

/** A race that a person left has the reason "left". */
function summarize({ result, cars }: Race): object {
  const ending =
    result && result.kind !== "none"
      ? { result: result.kind, winner: result.winner, turns: result.turns }
      : { result: "none", winner: null, turns: null, reason: result?.reason ?? "left" };
  return { ...ending, cars: cars.map(({ id, x, y, crashed }) => ({ id, x, y, crashed })) };
}
