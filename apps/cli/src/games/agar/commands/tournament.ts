import { fork } from "node:child_process";
import { LEVELS, type Level, Match, SETTINGS, SettingsError } from "@arcade/agar-engine";
import { count } from "@arcade/play/common";
import { Command } from "commander";
import { Failure, UsageError } from "../../../command/errors.js";
import { jsonOption, seedOption, wholeNumber, withExamples, withSettings } from "../../../command/options.js";
import { quoteWords } from "../../../command/quote-word.js";
import type { Archive } from "../../../tournament/archive.js";
import type { Entrant } from "../../../tournament/entrants.js";
import { meanInterval } from "../../../tournament/intervals.js";
import { playAll } from "../../../tournament/play-all.js";
import { type Entry, rank, tallyFaults } from "../../../tournament/standings.js";
import {
  holdTournament,
  type Report,
  type TournamentFlags,
  withTournamentOptions,
} from "../../../tournament/tournament.js";
import { type MatchFlags, modeOption, readMatchFlags } from "./options.js";
import type { MatchNews, MatchOrder, MatchReport } from "./tournament-worker.js";

type Flags = TournamentFlags & MatchFlags & { matches?: number };
type Row = Entry & Record<"meanPlace" | "low" | "high" | "wins" | "meanSize", number>;
type Showing = MatchReport["players"][number] & { readonly place: number };

const DEFAULT_SECONDS = 60;
const FEWEST_BY_DEFAULT = 12;
const MOST_MATCHES = 10_000;
/** A bot that has never answered is waited for in so many matches, and then stands still without being started. */
const MOST_SILENCES = 2;

/** `arcade agar tournament`: all entrants meet in each of many free-for-all matches. */
export function tournamentCommand(): Command {
  const command = new Command("tournament")
    .description("rank bots by their places in many free-for-all matches")
    .argument("<bots...>", `two or more: bots, folders of bots, or ${LEVELS.join(", ")}`)
    .option(
      "--matches <n>",
      `number of matches (default: ${FEWEST_BY_DEFAULT} or more, so that all have each seat equally often)`,
      wholeNumber(1, MOST_MATCHES),
    )
    .option("--seconds <s>", `length of a match (default: ${DEFAULT_SECONDS})`)
    .addOption(modeOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .action((words: string[], flags: Flags) =>
      holdTournament(words, flags, {
        builtIns: LEVELS,
        play: (entrants, archive) => playMatches(entrants, flags, archive),
      }),
    );
  withSettings(withTournamentOptions(command, "a replay"), SETTINGS);
  return withExamples(
    command,
    "arcade agar tournament mine.py easy normal hard",
    "arcade agar tournament handed-in/ --seed 1 --csv marks.csv --save matches",
  );
}

/** Refuses what no match could be played with, before any process starts. */
function readOptions(flags: Flags, seats: number): MatchOrder["options"] & { seed: number; seconds: number } {
  if (seats < 2) throw new UsageError(`a tournament needs two or more; add a bot, or one of ${LEVELS.join(", ")}`);
  const { seed, settings } = readMatchFlags({ ...flags, ffa: true });
  const options = { ...settings, seconds: settings.seconds ?? DEFAULT_SECONDS, mode: flags.mode, seed, seats };
  try {
    new Match(options);
  } catch (error) {
    throw error instanceof SettingsError ? new UsageError(error.message) : error;
  }
  return options;
}

function playElsewhere(order: MatchOrder, onProgress: (share: number) => void): Promise<MatchReport> {
  // The build puts the process's entry beside the bundle.
  const worker = fork(new URL("tournament-worker.js", import.meta.url), { serialization: "advanced" });
  let report: MatchReport | undefined;
  return new Promise((resolve, reject) => {
    worker.on("error", reject).on("message", (news: MatchNews) => {
      if (typeof news === "number") return onProgress(news);
      report = news;
      worker.disconnect();
    });
    worker.on("exit", (code, signal) => {
      if (report) resolve(report);
      else reject(new Failure(`the process of a match ended early, with ${signal ?? `code ${code}`}`));
    });
    worker.send(order);
  });
}

/** Players of one size share the places that they cover. */
function findPlace(size: number, { players }: MatchReport): number {
  return players.reduce((place, other) => place + (Math.sign(other.size - size) + 1) / 2, 0.5);
}

async function playMatches(entrants: readonly Entrant<Level>[], flags: Flags, archive?: Archive): Promise<Report<Row>> {
  const seats = entrants.length;
  const options = readOptions(flags, seats);
  const { matches = Math.ceil(FEWEST_BY_DEFAULT / seats) * seats, timeLimit } = flags;
  const showings = entrants.map((): Showing[] => []);
  const findSilence = (who: number): string | undefined => {
    const played = showings[who].filter(Boolean);
    const isSilent = played.length >= MOST_SILENCES && played.every(({ silent }) => silent);
    return (isSilent && played[0].fault) || undefined;
  };
  const play = async (match: number, onProgress: (share: number) => void): Promise<string | undefined> => {
    // A seed is played until everyone has had each of its seats.
    const seed = (options.seed + Math.floor(match / seats)) >>> 0;
    const seating = entrants.map((_, seat) => (seat + match) % seats);
    const players = seating.map((who) => ({ ...entrants[who], fault: findSilence(who) }));
    const order = { options: { ...options, seed }, players, timeLimit, records: Boolean(archive) };
    const report = await playElsewhere(order, onProgress);
    for (const [seat, player] of report.players.entries()) {
      const silent = player.silent || players[seat].fault !== undefined;
      showings[seating[seat]][match] = { ...player, silent, place: findPlace(player.size, report) };
    }
    return archive?.keep(`match-${match + 1}.replay`, report.replay);
  };
  const [saved] = await playAll(
    Array.from({ length: matches }, (_, match) => ({
      label: `match ${match + 1} of ${matches}`,
      play: (onProgress) => play(match, onProgress),
    })),
  );
  const rows = entrants.map((entrant, who) => toRow(entrant, showings[who], seats));
  const { seed, seconds } = options;
  const seating =
    matches % seats === 0
      ? "All had each seat equally often."
      : `Seats were not shared out evenly; for that, make --matches a multiple of ${seats}.`;
  return {
    title: `Seed ${seed}: ${seats} entrants in ${count(matches, "match", "matches")} of ${seconds} s, ranked by their mean place. ${seating}`,
    standings: rank(rows, (a, b) => a.meanPlace - b.meanPlace),
    columns: {
      place: (row) => row.meanPlace.toFixed(2),
      "95% range": ({ low, high }) => `${low.toFixed(1)}-${high.toFixed(1)}`,
      wins: (row) => row.wins,
      size: (row) => Math.round(row.meanSize),
    },
    json: { seed, matches, seconds },
    hints: saved ? { "To watch a match": quoteWords(["arcade", "agar", "replay", saved]) } : {},
  };
}

function toRow({ name, spec }: Entrant, showings: readonly Showing[], seats: number): Row {
  const places = showings.map(({ place }) => place);
  const [meanPlace, low, high] = meanInterval(places, 1, seats);
  return {
    name,
    meanPlace,
    low,
    high,
    wins: places.filter((place) => place === 1).length,
    meanSize: showings.reduce((sum, { size }) => sum + size, 0) / showings.length,
    bot: spec,
    ...tallyFaults(showings.map(({ fault }, match) => fault && `In match ${match + 1}, ${fault}`)),
  };
}
