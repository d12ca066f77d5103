import { Cell, type Source, type Track, TrackError } from "@arcade/racetrack";
import { readTrack } from "@arcade/racetrack/internal";

export interface SheetSize {
  readonly width: number;
  readonly height: number;
}

/** The sheets on offer, blank or with a generated circuit. The first fits a terminal. */
export const SHEET_SIZES: readonly SheetSize[] = [
  { width: 60, height: 20 },
  { width: 40, height: 40 },
  { width: 80, height: 45 },
  { width: 200, height: 100 },
  { width: 1000, height: 500 },
];

/** As many as the largest sheet has. */
const MAX_CELLS = 500_000;

/** A sheet that is all wall. */
export function makeBlank({ width, height }: SheetSize): Track {
  return { width, height, cells: new Uint8Array(width * height).fill(Cell.Wall), cars: [] };
}

/** Reads a track file, which may have no car yet. Throws a `TrackError` for any other fault. */
export function readUnfinished(source: Source): Track {
  const { track, problems } = readTrack(source);
  const [first, ...others] = problems.filter(({ code }) => code !== "no-cars");
  if (first) throw new TrackError(first, ...others);
  if (track.cells.length <= MAX_CELLS) return track;
  const message = `the track is ${track.width} x ${track.height}, and the editor takes 500,000 cells at most, such as 1000 x 500`;
  throw new TrackError({ code: "too-large", line: 1, column: 1, message });
}
