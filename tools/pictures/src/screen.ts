/** A character, its foreground and background as 0xRRGGBB, and whether it is bold. */
export type Cell = readonly [char: string, foreground: number, background: number, bold: boolean];

/** Rows of cells. */
export type Screen = readonly (readonly Cell[])[];

/** A screen, and the time in ms from which it showed. */
export interface Frame {
  readonly screen: Screen;
  readonly at: number;
}

/** Screens that follow each other at `FRAME_MS`. */
export type Clip = readonly Screen[];

/** A part of the moving picture, and its best moment. */
export interface Scene {
  readonly clip: Clip;
  readonly still: Screen;
}

/** The terminal's size: a little over the least that the games need. */
export const [COLUMNS, ROWS] = [88, 26];

/** Every second frame of the games' 30 a second. A rate that does not divide theirs would judder. */
export const FRAME_MS = 1000 / 15;

export function toText(screen: Screen): string {
  return screen.map((row) => row.map(([char]) => char).join("")).join("\n");
}

/** What showed from one time until another, at an even rate, however unevenly the frames came. */
export function cut(frames: readonly Frame[], from: number, to: number): Clip {
  return Array.from({ length: Math.round((to - from) / FRAME_MS) }, (_, index) => {
    const { screen } = frames.findLast(({ at }) => at <= from + index * FRAME_MS) ?? frames[0];
    return screen;
  });
}
