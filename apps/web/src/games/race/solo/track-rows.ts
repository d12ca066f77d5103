import { completeTrackRow, makeTrackRow, SearchService, type TrackRow } from "@arcade/play/race";
import type { Track } from "@arcade/racetrack";
import { useEffect, useMemo, useState } from "preact/hooks";
import { profile } from "../../../common/profile.js";
import { startThread } from "../board/threads.js";

/** Each best possible that has been found, so that coming back to the list searches nothing. */
const bests = new Map<string, number | null>();

/** How the person stands on each track. The best possible follows as it is found. A name here means one track. */
export function useTrackRows(tracks: readonly { name: string; track: Track }[]): TrackRow[] {
  const [, refresh] = useState({});
  const { value } = profile;
  const rows = useMemo(() => tracks.map(({ name, track }) => makeTrackRow(value, name, track)), [tracks, value.race]);
  useEffect(() => {
    const searches = new SearchService(startThread);
    let isShown = true;
    async function complete(): Promise<void> {
      for (const [index, row] of rows.entries()) {
        if (!isShown || bests.has(row.name)) continue;
        bests.set(row.name, (await completeTrackRow(row, tracks[index].track, searches)).best);
        refresh({});
      }
    }
    // A row without its figure is still of use, and a race tells why a search fails.
    complete().catch(() => {});
    return () => {
      isShown = false;
      searches.close();
    };
  }, [tracks]);
  return rows.map((row) => ({ ...row, best: row.best ?? bests.get(row.name) ?? null }));
}
