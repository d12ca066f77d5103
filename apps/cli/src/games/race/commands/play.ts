import { Attempt, isDailyName, type RaceSession, SearchService } from "@arcade/play/race";
import { awardMedal, type Race } from "@arcade/racetrack";
import { spoilsScreen } from "../../../bots/log.js";
import type { TimeLimitFlag } from "../../../bots/time-limit.js";
import { UsageError } from "../../../command/errors.js";
import { print, printJson, printNotice } from "../../../command/print.js";
import { Prompter } from "../../../command/prompter.js";
import type { Shell } from "../../../command/shell.js";
import { withProfile } from "../../../profile/with-profile.js";
import { runOnScreen } from "../screens/screen.js";
import { readOrders } from "../setup/drivers.js";
import { RaceSaver } from "../setup/race-saver.js";
import { type RaceSettings, runRaces } from "../setup/races.js";
import { startThread } from "../setup/search-thread.js";
import { type LoadedTrack, loadTrack, TrackCatalog } from "../setup/track-catalog.js";
import { PlainFrontend } from "./plain.js";

/** The flags of every subcommand that reads tracks. */
export type CommonOptions = { dir?: string; json?: boolean };

export interface PlayOptions extends CommonOptions, TimeLimitFlag {
  car?: string[];
  alone?: boolean;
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
  const catalog = new TrackCatalog(options.dir);
  const orders = readOrders(options.car ?? []);
  const { maxRounds } = options;
  if (options.alone && orders.size > 1)
    throw new UsageError("--alone leaves one car on the track: give --car only once");
  const loaded = typeof wanted === "string" ? loadTrack(catalog.find(wanted)) : wanted;
  // The daily track has one car, so there is nothing to ask.
  const alone = options.alone || (loaded?.load !== undefined && isDailyName(loaded.name));
  const saver = options.save === undefined ? undefined : new RaceSaver(options.save, (message) => shell.tell(message));
  const onScreen = shell.interactive && !options.plain && !options.json;
  // Threads are worth their start only where this one must stay free: to draw, or to save or end bots on Ctrl-C.
  const hasBots = [...orders.values()].some(({ name }) => name === "bot");
  const searches = new SearchService(onScreen || saver || hasBots ? startThread : undefined);
  const tell = (message: string): void => shell.tell(message);
  const bots = { timeLimit: options.timeLimit, quiet: onScreen && spoilsScreen(), tell };
  const prompter = new Prompter(options.json ? process.stderr : process.stdout);
  try {
    await withProfile(shell, (keeper) => {
      const settings = { catalog, loaded, orders, alone, keeper, maxRounds, saver, searches, bots };
      if (onScreen) return shell.screen((terminal) => runOnScreen(settings, terminal, shell));
      const plain = new PlainFrontend(prompter, options.json ? printNotice : print, keeper);
      if (options.json) return playForJson(settings, plain);
      return runRaces(settings, (session, ghost) => plain.drive(session, ghost), plain);
    });
  } finally {
    prompter.close();
    searches.close();
  }
}

/** One race, of which standard output gets only the result. A person drives by prompts on standard error. */
async function playForJson(settings: RaceSettings, plain: PlainFrontend): Promise<void> {
  if (!settings.loaded)
    throw new UsageError("--json needs a track: name one that `arcade race tracks` lists, or give a path");
  let summary: object | undefined;
  await runRaces(settings, async (session) => {
    const attempt = new Attempt(session, { keeper: settings.keeper });
    await plain.run(session, attempt, session.people.length > 0);
    const score = settings.alone || attempt.isTrial ? await scoreTrial(session, attempt) : {};
    summary = { ...summarize(session.race), ...score };
    return "quit";
  });
  if (summary) printJson(summary);
}

/** The best possible and the medal of a finish. The computer earns one too, though only a person's is kept. */
async function scoreTrial({ race, searches }: RaceSession, attempt: Attempt): Promise<object> {
  if (race.result?.kind !== "finish") return {};
  if (attempt.isTrial) return { best: attempt.best, medal: attempt.medal };
  const best = (await searches.solve(race.track, { alone: true })).route?.length ?? null;
  return { best, medal: best && awardMedal(race.result.turns, best) };
}

/** A race that a person left has the reason "left". */
function summarize({ result, cars }: Race): object {
  const ending =
    result && result.kind !== "none"
      ? { result: result.kind, winner: result.winner, turns: result.turns }
      : { result: "none", winner: null, turns: null, reason: result?.reason ?? "left" };
  return { ...ending, cars: cars.map(({ id, x, y, crashed }) => ({ id, x, y, crashed })) };
}
