import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { count } from "@arcade/play/common";
import { createStrategy, LEVELS } from "@arcade/play/race";
import { formatMoves, formatTrack, leaveAlone, Race, solve, type Track } from "@arcade/racetrack";
import { TRACK_NAMES } from "@arcade/racetrack/internal";
import { Bot } from "../../../bots/bot.js";
import { RaceBot } from "../../../bots/race-bot.js";
import { UsageError } from "../../../command/errors.js";
import { isFolder } from "../../../command/many-files.js";
import { quoteWords } from "../../../command/quote-word.js";
import { type Archive, toFileNames } from "../../../tournament/archive.js";
import { type Entrant, numberRepeats } from "../../../tournament/entrants.js";
import { playAll } from "../../../tournament/play-all.js";
import { type Entry, rank, tallyFaults } from "../../../tournament/standings.js";
import { holdTournament, type Report, type TournamentFlags } from "../../../tournament/tournament.js";
import { loadTrack, TrackCatalog, textFilesIn } from "../setup/track-catalog.js";
import { withProgress } from "./with-progress.js";

export interface RaceTournamentFlags extends TournamentFlags {
  dir?: string;
  tracks?: string;
  maxRounds: number;
}

const BUILT_INS = [...LEVELS, "finder", "still"] as const;
type Racer = Entrant<(typeof BUILT_INS)[number]>;

/** A track with its first car alone, and the fewest moves that finish it. */
interface Course {
  readonly name: string;
  readonly track: Track;
  readonly best: number;
}

interface Run {
  readonly name: string;
  readonly track: string;
  readonly outcome: "finish" | "crash" | "fault" | "unfinished";
  readonly moves: number;
  readonly best: number;
  readonly message: string | null;
}

/** `moves`, and `lost` against the best routes, count only the runs that finish. */
type Row = Entry & Record<"finished" | "moves" | "lost" | "crashes" | "unfinished", number>;

/** `race tournament`: each entrant drives each track alone. */
export async function holdRaceTournament(words: string[], flags: RaceTournamentFlags): Promise<void> {
  const courses = await loadCourses(flags);
  await holdTournament(words, flags, {
    builtIns: BUILT_INS,
    play: (racers, archive) => driveAll(racers, courses, flags, archive),
  });
}

function loadCourses({ dir, tracks }: RaceTournamentFlags): Promise<Course[]> {
  const catalog = new TrackCatalog(dir);
  const words: readonly string[] = tracks?.split(",").flatMap((word) => word.trim() || []) ?? TRACK_NAMES;
  const listed = (word: string): string[] => (isFolder(word) && !isBundled(word) ? textFilesIn(word) : [word]);
  const loaded = [...new Set(words.flatMap(listed))].map((word) => loadTrack(catalog.find(word)));
  if (loaded.length === 0) throw new UsageError("--tracks names no track; write it as --tracks oval,mine.txt");
  const names = numberRepeats(loaded.map(({ name }) => name));
  return withProgress((line) =>
    names.map((name, index) => {
      const track = leaveAlone(loaded[index].track);
      const { route } = solve(track, { onProgress: () => line.update(`Solving ${name}`) });
      if (!route) throw new UsageError(`the track ${name} has no route to the finish; leave it out of --tracks`);
      return { name, track, best: route.length };
    }),
  );
}

function isBundled(word: string): boolean {
  return TRACK_NAMES.some((name) => name === word);
}

/** Drives the race to its end, and returns the driver's fault if it had one. */
async function drive(race: Race, { spec, builtIn }: Racer, timeLimit?: number): Promise<string | null> {
  if (builtIn) {
    const strategy = createStrategy({ name: builtIn });
    // Other races' bots, and Ctrl-C, are heard between its moves.
    while (!race.result) race.play(await setImmediate(strategy(race)));
    return null;
  }
  const bot = await Bot.tryOpen("race", spec, { timeLimit, quiet: true });
  if (typeof bot === "string") return bot;
  try {
    const driver = new RaceBot(bot, race, race.current.id);
    while (!race.result) race.play(await driver.decide());
    await driver.end();
    return driver.fault?.message ?? null;
  } finally {
    await bot.close();
  }
}

function judge({ result, cars }: Race): Run["outcome"] {
  if (result?.kind === "finish") return "finish";
  return cars[0].crashed ? "crash" : "unfinished";
}

async function driveAll(
  racers: readonly Racer[],
  courses: readonly Course[],
  { maxRounds, timeLimit }: RaceTournamentFlags,
  archive?: Archive,
): Promise<Report<Row>> {
  const [racerFiles, courseFiles] = [racers, courses].map(toFileNames);
  const [savedTrack] = courses.map(({ track }, at) => archive?.keep(`${courseFiles[at]}.txt`, formatTrack(track)));
  const fixtures = racers.flatMap((racer, who) =>
    courses.map(({ name, track, best }, where) => ({
      label: `${racer.name} on ${name}`,
      async play(): Promise<Run> {
        const race = new Race(track, { maxRounds });
        const fault = await drive(race, racer, timeLimit);
        const moves = race.turns.filter(({ status }) => status !== "out").map(({ move }) => move);
        archive?.keep(join(courseFiles[where], `${racerFiles[who]}.txt`), formatMoves(moves));
        const [outcome, message] = [fault ? "fault" : judge(race), fault && `On ${name}, ${fault}`] as const;
        return { name: racer.name, track: name, outcome, moves: moves.length, best, message };
      },
    })),
  );
  const runs = await playAll(fixtures);
  const rows = racers.map((racer) => toRow(racer, runs));
  const standings = rank(rows, (a, b) => b.finished - a.finished || a.moves - b.moves);
  const winner = racerFiles[racers.findIndex(({ name }) => name === standings[0].name)];
  return {
    title: `${count(racers.length, "entrant")}, each alone on ${count(courses.length, "track")}. Most finishes rank first, then fewest moves in them; "lost" is the moves beyond the best routes.`,
    standings,
    columns: {
      finished: (row) => row.finished,
      moves: (row) => (row.finished ? row.moves : "-"),
      lost: (row) => (row.finished ? row.lost : "-"),
      crashes: (row) => row.crashes || "-",
      unfinished: (row) => row.unfinished || "-",
    },
    json: { runs },
    hints: savedTrack ? suggest(savedTrack, join(dirname(savedTrack), courseFiles[0]), winner, courses[0]) : {},
  };
}

function suggest(trackFile: string, folder: string, winner: string, { name, track }: Course): Record<string, string> {
  const driver = `${track.cars[0].id}=list:${join(folder, `${winner}.txt`)}`;
  return {
    "To watch a run": quoteWords(["arcade", "race", trackFile, "--car", driver]),
    [`To see where each loses time on ${name}`]: quoteWords(["arcade", "race", "review", trackFile, folder]),
  };
}

function toRow({ name, spec }: Racer, all: readonly Run[]): Row {
  const runs = all.filter((run) => run.name === name);
  const endingIn = (outcome: Run["outcome"]): Run[] => runs.filter((run) => run.outcome === outcome);
  const finishes = endingIn("finish");
  return {
    name,
    finished: finishes.length,
    moves: finishes.reduce((sum, { moves }) => sum + moves, 0),
    lost: finishes.reduce((sum, { moves, best }) => sum + moves - best, 0),
    crashes: endingIn("crash").length,
    unfinished: endingIn("unfinished").length,
    bot: spec,
    ...tallyFaults(runs.map(({ message }) => message)),
  };
}
