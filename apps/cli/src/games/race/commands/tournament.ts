import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { count } from "@arcade/play/common";
import { createStrategy, LEVELS } from "@arcade/play/race";
import { formatTrack, leaveAlone, Race, solve, type Track } from "@arcade/racetrack";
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
import { formatList, listTurns } from "../setup/saved-list.js";
import { loadTrack, TrackCatalog, textFilesIn } from "../setup/track-catalog.js";
import { withProgress } from "./with-progress.js";

export interface RaceTournamentFlags extends TournamentFlags {
  dir?: string;
  tracks?: string;
  maxRounds: number;
}

const BUILT_INS = [...LEVELS, "finder", "still"] as const;
type Racer = Entrant<(typeof BUILT_INS)[number]>;

/** A bot that gives no answer in time on so many first tracks is not started on the rest, where all would wait for it. */
const SILENT_TRACKS = 2;

/** Why a driver is out. One that is `silent` did not load, or was late for its first move. */
interface Fault {
  readonly message: string;
  readonly silent: boolean;
}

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
async function drive(race: Race, { spec, builtIn }: Racer, timeLimit?: number): Promise<Fault | null> {
  if (builtIn) {
    const strategy = createStrategy({ name: builtIn });
    // Other races' bots, and Ctrl-C, are heard between its moves.
    while (!race.result) race.play(await setImmediate(strategy(race)));
    return null;
  }
  const bot = await Bot.tryOpen("race", spec, { timeLimit, quiet: true });
  if (typeof bot === "string") return { message: bot, silent: true };
  try {
    const driver = new RaceBot(bot, race, race.current.id);
    while (!race.result) race.play(await driver.decide());
    await driver.end();
    const { fault } = driver;
    return fault ? { message: fault.message, silent: fault.kind === "late" && bot.timings.length === 0 } : null;
  } finally {
    await bot.close();
  }
}

/** Drives unless the racer was silent in all its `earlier` races that count. It waits for those, so that cores change nothing. */
async function driveUnlessSilent(
  race: Race,
  racer: Racer,
  earlier: readonly Promise<Fault | null>[],
  timeLimit?: number,
): Promise<Fault | null> {
  const faults = earlier.length < SILENT_TRACKS ? [null] : await Promise.all(earlier.slice(0, SILENT_TRACKS));
  if (!faults.every((fault) => fault?.silent)) return drive(race, racer, timeLimit);
  return {
    message: `${racer.spec} was not started, since it gave no answer on the first ${SILENT_TRACKS} tracks.`,
    silent: true,
  };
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
  const drives = racers.map((): Promise<Fault | null>[] => []);
  const fixtures = courses.flatMap(({ name, track, best }, where) =>
    racers.map((racer, who) => ({
      label: `${racer.name} on ${name}`,
      async play(): Promise<Run> {
        const race = new Race(track, { maxRounds });
        drives[who][where] = driveUnlessSilent(race, racer, drives[who], timeLimit);
        const fault = await drives[who][where];
        const list = { ...listTurns(race.turns), goesOut: fault !== null };
        archive?.keep(join(courseFiles[where], `${racerFiles[who]}.txt`), formatList(list));
        const [outcome, message] = [fault ? "fault" : judge(race), fault && `On ${name}, ${fault.message}`] as const;
        return { name: racer.name, track: name, outcome, moves: list.moves.length, best, message };
      },
    })),
  );
  const byTrack = await playAll(fixtures);
  const runs = racers.flatMap((racer) => byTrack.filter(({ name }) => name === racer.name));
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
