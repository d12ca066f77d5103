import { describeDaily, type Profile, toLocalDate } from "@arcade/play/profile";
import {
  completeTrackRow,
  describeTrackRow,
  makeTrackRow,
  type SearchService,
  suggestTrack,
  type TrackRow,
} from "@arcade/play/race";
import { leaveAlone } from "@arcade/racetrack";
import { orRefusal, UsageError } from "../../../command/errors.js";
import type { Asker, Question } from "./questions.js";
import { type LoadedTrack, loadTrack, type TrackCatalog, type TrackFile } from "./track-catalog.js";

/** So many of the user's own tracks are solved for the list. A class's worth would keep it waiting. */
const MAX_SOLVED_FILES = 10;

const preview = (file: TrackFile): LoadedTrack | UsageError => orRefusal(() => loadTrack(file));

/** The tracks for a race, with today's after the others, whose numbers it leaves alone. */
export function listRaceTracks(catalog: TrackCatalog): Question<TrackFile> {
  const files = [...catalog.tracks(), catalog.findDaily()];
  const choices = files.map((value) => ({ label: value.name, note: value.about ?? value.path, value }));
  return { title: "Which track?", choices, preview };
}

/** The tracks for a time trial: today's first, each with the player's standing, and the next to try selected. */
export async function listTrialTracks(
  catalog: TrackCatalog,
  profile: Profile,
  searches: SearchService,
): Promise<Question<TrackFile>> {
  const files = [catalog.findDaily(), ...catalog.tracks()];
  const rows = new Map<TrackFile, TrackRow>();
  for (const [index, file] of files.entries()) {
    const loaded = preview(file);
    if (loaded instanceof UsageError) continue;
    const row = makeTrackRow(profile, file.name, loaded.track);
    rows.set(file, file.load || index <= MAX_SOLVED_FILES ? await completeTrackRow(row, loaded.track, searches) : row);
  }
  const next = suggestTrack([...rows].flatMap(([file, row]) => (file.load && file !== files[0] ? [row] : [])));
  const choices = files.map((value) => {
    const row = rows.get(value);
    return { label: value.name, note: row ? describeTrackRow(row) : "cannot be read", value };
  });
  const previewAlone = (file: TrackFile): LoadedTrack | UsageError => {
    const loaded = preview(file);
    return loaded instanceof UsageError ? loaded : { ...loaded, track: leaveAlone(loaded.track) };
  };
  const suggested = Math.max(
    0,
    files.findIndex(({ name }) => name === next?.name),
  );
  const advice = next?.text ?? `Daily track: ${describeDaily(profile, toLocalDate(new Date()))}`;
  return { title: "Which track?", choices, suggested, advice, preview: previewAlone };
}

/** Asks until a track that can be read is chosen. A question that suggests none starts on the `last`. */
export async function askTrack(
  question: Question<TrackFile>,
  asker: Asker,
  last?: TrackFile,
): Promise<LoadedTrack | null> {
  const suggested = Math.max(
    0,
    question.choices.findIndex(({ value }) => value.path === last?.path),
  );
  const file = await asker.choose({ suggested, ...question });
  if (!file) return null;
  const loaded = preview(file);
  if (!(loaded instanceof UsageError)) return loaded;
  await asker.warn(loaded.message);
  return askTrack(question, asker, file);
}
