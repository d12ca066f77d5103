import type { Track } from "@arcade/racetrack";
import { glyphs } from "../../../terminal/text.js";

/** More than there can be cars, and no X, which is a wreck. */
const LETTERS = "ABCDEFGHIJ";

/**
 * The screen draws every emoji as `*`, which would make such cars look like one another and like a finishing move.
 * So each goes by a letter that no other car has.
 */
export function replaceEmoji(text: string, { cars }: Track): string {
  const free = [...LETTERS].filter((letter) => !cars.some(({ id }) => id.toUpperCase() === letter));
  return cars
    .filter(({ id }) => id !== "*" && glyphs(id).at(0)?.char === "*")
    .map(({ id }, index) => ({ id, letter: free[index] }))
    .sort((a, b) => b.id.length - a.id.length) // One emoji can be the start of another.
    .reduce((result, { id, letter }) => result.replaceAll(id, letter), text);
}
