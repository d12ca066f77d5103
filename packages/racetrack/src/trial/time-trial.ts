import { crc32 } from "@exodus/bytes/crc.js";
import { findCar, type Track } from "../rules/track.js";

/** The track with one car (default: the first) and no other, for a time trial. Throws a `RangeError` for an unknown car. */
export function leaveAlone(track: Track, car?: string): Track {
  const cars = [findCar(track, car)];
  const { spareStarts: _, ...ground } = track;
  return { ...ground, cars };
}

/**
 * Text that is equal for equal time trials: it depends on the ground and the starting cell, not on any car's character.
 * Stored records are found by it, so it never changes.
 */
export function identifyTrial(track: Track, car?: string): string {
  const { x, y } = findCar(track, car);
  return `${track.width}x${track.height}-${(crc32(track.cells) >>> 0).toString(16)}-${x}-${y}`;
}
