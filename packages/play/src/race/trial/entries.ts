import type { Run, Solution, Track } from "@arcade/racetrack";
import {
  decodeShareCode,
  drawDailyTrack,
  encodeShareCode,
  leaveAlone,
  MOVES,
  Race,
  ShareError,
} from "@arcade/racetrack";
import { identifyTrial, toDigit, traceLine } from "@arcade/racetrack/internal";
import { count } from "../../common/index.js";
import { mergeProfile, type Profile, type ProfileKeeper, parseProfile, type RaceEntry } from "../../profile/index.js";

/** Characters of the longest share code that a record keeps: no one track may fill the profile. */
const MAX_CODE_LENGTH = 100_000;

/** What `SearchService` does for the records. */
export interface Solves {
  solve(track: Track, options: { alone: true }): Promise<Solution>;
}

/** The record of a time trial with one car (default: the first). */
export function findEntry({ race }: Profile, track: Track, car?: string): RaceEntry | undefined {
  const trial = identifyTrial(track, car);
  return race.find(({ id }) => id === trial);
}

/** A record's run, for the car that now starts on its cell. */
export function toRun({ run }: RaceEntry, car: string): Run {
  return { car, moves: [...run].flatMap((digit) => MOVES.filter((move) => toDigit(move) === Number(digit))) };
}

function drawNamedDaily(name: string): Track | undefined {
  try {
    return name.startsWith("daily-") ? drawDailyTrack(name.slice("daily-".length)) : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof ShareError) return undefined;
    throw error;
  }
}

/** The track that a record was set on, with its one car, if the record holds it. */
export function openEntry({ track: name, code }: RaceEntry): Track | undefined {
  const track = code === undefined ? drawNamedDaily(name) : unlessRefused(() => decodeShareCode(code).track);
  return track && leaveAlone(track);
}

/** The record of a finished run on a track with one car. */
export function makeEntry(name: string, track: Track, { car, moves }: Run, today: string): RaceEntry {
  const entry = { id: identifyTrial(track), track: name, car, run: moves.map(toDigit).join(""), best: null };
  // A user's own file may have a daily track's name.
  const daily = drawNamedDaily(name);
  if (daily && identifyTrial(daily) === entry.id)
    return { ...entry, day: name === `daily-${today}` ? today : undefined };
  const code = unlessRefused(() => encodeShareCode({ track }));
  return { ...entry, code: code && code.length <= MAX_CODE_LENGTH ? code : undefined };
}

/** The entry as its replay shows it to be, or `undefined` if it does not end on the finish line. */
async function replayEntry(entry: RaceEntry, own: Profile, searches: Solves): Promise<RaceEntry | undefined> {
  const known = own.race.find(({ id }) => id === entry.id);
  if (known && known.run === entry.run && known.best !== null && (known.day || !entry.day)) return known;
  const track = openEntry(entry);
  if (!track) return undefined;
  const run = toRun(entry, track.cars[0].id);
  const { stops } = traceLine(track, new Race(track).starts[0], run.moves);
  if (stops[run.moves.length - 1]?.outcome !== "finish") return undefined;
  const best = findEntry(own, track)?.best ?? (await searches.solve(track, { alone: true })).route?.length ?? null;
  return { ...makeEntry(entry.track, track, run, entry.day ?? ""), best };
}

/** Merges an export into the profile, and says what came of it. Throws a `ProfileError` if the text is no profile. */
export async function importProfile(
  keeper: ProfileKeeper,
  source: string,
  searches: Solves,
  onProgress?: (done: number, total: number) => void,
): Promise<string> {
  const other = parseProfile(source);
  const race: RaceEntry[] = [];
  for (const [index, entry] of other.race.entries()) {
    onProgress?.(index, other.race.length);
    const replayed = await replayEntry(entry, keeper.profile, searches);
    if (replayed) race.push(replayed);
  }
  const before = new Map(keeper.profile.race.map(({ id, run }) => [id, run.length]));
  const better = race.filter(({ id, run }) => run.length < (before.get(id) ?? Infinity)).length;
  await keeper.save(mergeProfile({ ...other, race }));
  const refused = other.race.length - race.length;
  const leftOut = refused > 0 ? ` Left out: ${count(refused, "run")} that could not be replayed.` : "";
  return keeper.problem || `Merged, with ${count(better, "new or better race record")}.${leftOut}`;
}
