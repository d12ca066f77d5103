import { parseTrack } from "./formats/track-file.js";
import { Race, type RaceOptions } from "./rules/race.js";
import type { Track } from "./rules/track.js";

/** The track in an indented template string. Its first row must not begin with a space. */
export function drawTrack(map: string): Track {
  const rows = map.replace(/^\n/, "").split("\n");
  const indent = rows[0].search(/\S/);
  return parseTrack(rows.map((row) => row.slice(indent)).join("\n"));
}

/** A new race on the track in an indented template string. */
export function raceOn(map: string, options?: RaceOptions): Race {
  return new Race(drawTrack(map), options);
}
