import { Refusal } from "@arcade/protocol";
import { cleanText, RACE_ROOM, TRACK_TOO_LARGE } from "@arcade/protocol/internal";
import {
  decodeShareCode,
  generateTrack,
  listBundledTracks,
  type Point,
  ShareError,
  type Track,
} from "@arcade/racetrack";
import { findStartingCells } from "@arcade/racetrack/internal";

/** Bytes that a code may unpack to: room for the cells, with line ends even if each row has one cell, and a run. */
const MAX_BYTES = 3 * RACE_ROOM.cells;

const isShareCode = (track: string): boolean => /^v\d+-/.test(track);

/** What the lobby calls the track that a room's options name. */
export function nameTrack(track: string): string {
  return isShareCode(track) ? "custom" : track;
}

function refuse(sentence: string): never {
  throw new Refusal("bad-settings", sentence);
}

function decodeTrack(code: string): Track {
  try {
    const { track } = decodeShareCode(code, MAX_BYTES);
    return track.cells.length <= RACE_ROOM.cells ? track : refuse(TRACK_TOO_LARGE);
  } catch (error) {
    if (!(error instanceof ShareError)) throw error;
    refuse(error.code === "too-large" ? TRACK_TOO_LARGE : `That track cannot be read: ${cleanText(error.message)}.`);
  }
}

function findTrack(wanted: string, seats: number): Track {
  if (isShareCode(wanted)) return decodeTrack(wanted);
  if (wanted === "generated") return generateTrack({ seed: Math.floor(Math.random() * 2 ** 32), cars: seats });
  const bundled = listBundledTracks();
  const names = bundled.map(({ name }) => name).join(", ");
  return (
    bundled.find(({ name }) => name === wanted)?.load().track ??
    refuse(`There is no track "${cleanText(wanted, 40)}". Give a share code, or one of generated, ${names}.`)
  );
}

/** A room's track, and a starting cell for each seat that it has room for. Throws a `Refusal`. */
export function openTrack(wanted: string, seats: number): { track: Track; cells: Point[] } {
  const track = findTrack(wanted, seats);
  const cells = findStartingCells(track, seats);
  if (cells.length === 0) refuse("No car can finish on that track. Draw a finish line that the cars can cross.");
  return { track, cells };
}
