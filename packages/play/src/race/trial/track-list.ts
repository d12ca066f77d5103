import { leaveAlone, MEDALS, type Medal, type Track } from "@arcade/racetrack";
import { findMedal, type Profile } from "../../profile/index.js";
import { findEntry, type Solves } from "./entries.js";

/** Cells of the largest track that is solved just for a list. */
const MAX_LISTED_CELLS = 20_000;

/** How the player stands on a track, with its first car. */
export interface TrackRow {
  name: string;
  /** The fewest moves possible, where known. */
  best: number | null;
  yours: number | null;
  medal: Medal | null;
}

/** A row as the profile has it, at once. */
export function makeTrackRow(profile: Profile, name: string, track: Track): TrackRow {
  const entry = findEntry(profile, track);
  return { name, best: entry?.best ?? null, yours: entry?.run.length ?? null, medal: entry ? findMedal(entry) : null };
}

/** The row with its best possible, which takes a search on a track without a record. A huge track goes without. */
export async function completeTrackRow(row: TrackRow, track: Track, searches: Solves): Promise<TrackRow> {
  if (row.best !== null || track.cells.length > MAX_LISTED_CELLS) return row;
  return { ...row, best: (await searches.solve(leaveAlone(track), { alone: true })).route?.length ?? null };
}

/** "best possible 31, yours 33, gold". */
export function describeTrackRow({ best, yours, medal }: TrackRow): string {
  return [best && `best possible ${best}`, yours && `yours ${yours}`, medal].filter(Boolean).join(", ");
}

/** Of rows from the easiest, the first with the poorest medal. Null once all are perfect. */
export function suggestTrack(rows: readonly TrackRow[]): { name: string; text: string } | null {
  const rank = ({ medal }: TrackRow): number => (medal ? MEDALS.indexOf(medal) : MEDALS.length);
  const [row] = rows.toSorted((one, other) => rank(other) - rank(one));
  if (!row || row.medal === "perfect") return null;
  const goal = row.medal ? `go for ${MEDALS[rank(row) - 1]}` : "earn a medal";
  return { name: row.name, text: `Next: ${goal} on ${row.name}.` };
}
