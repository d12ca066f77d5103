/** A character, its foreground and background as 0xRRGGBB, and whether it is bold. */
export type Cell = readonly [char: string, foreground: number, background: number, bold: boolean];

/** Rows of cells. */
export type Screen = readonly (readonly Cell[])[];

/** A screen, and the time in ms from which it showed. */
export interface Frame {
  readonly screen: Screen;
  readonly at: number;
}

/** A stretch of play. Its last frame only marks its end. */
export type Clip = readonly Frame[];

export const COLUMNS = 100;
export const ROWS = 30;

/** The least time of a frame in the moving picture. A GIF counts in hundredths of a second. */
const FRAME_MS = 50;

export function textOf(screen: Screen): string {
  return screen.map((row) => row.map(([char]) => char).join("")).join("\n");
}

/** What showed from one time until another, at an even rate, however unevenly the frames came. */
export function cut(frames: readonly Frame[], from: number, to: number): Clip {
  const clip: Frame[] = [];
  for (let at = from; at < to; at += FRAME_MS) {
    const { screen } = frames.findLast((frame) => frame.at <= at) ?? frames[0];
    if (screen !== clip.at(-1)?.screen || at + FRAME_MS >= to) clip.push({ screen, at });
  }
  return clip;
}
