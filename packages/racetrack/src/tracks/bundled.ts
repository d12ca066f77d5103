import { parseMoves } from "../formats/move-list.js";
import { parsePoints } from "../formats/points.js";
import { parseTrack } from "../formats/track-file.js";
import type { Move, Point } from "../rules/nine-moves.js";
import type { Track } from "../rules/track.js";
import { TRACK_DATA } from "./data.js";

/** A track that comes with the package. */
export interface BundledTrack {
  readonly name: string;
  readonly about: string;
  /** Reads the track, a list for `moveList` by each car's id, and the points for a `follower`. */
  load(): { track: Track; moves: Record<string, Move[]>; points: Point[] };
}

/** The tracks that come with the package, from the easiest. */
export function listBundledTracks(): BundledTrack[] {
  return TRACK_DATA.map(({ name, about, text, moves, points }) => ({
    name,
    about,
    load() {
      const track = parseTrack(text);
      const lists = Object.entries(moves).map(([car, digits]) => [car, parseMoves([...digits].join("\n"))]);
      return { track, moves: Object.fromEntries(lists), points: parsePoints(points.replaceAll(" ", "\n"), track) };
    },
  }));
}
