import type { Outlook } from "@arcade/racetrack";

/** Each of these stays apart from the others in 256 colours too. */
export const GROUND = {
  road: 0x30323a,
  roadMark: 0x5c606c,
  grass: 0x0f5420,
  hedge: 0x3c8c4a,
  flagLight: 0xeeeeee,
  flagDark: 0x0a0a0a,
} as const;

/** How a landing cell shows each outlook: `color` for its mark, `shade` behind it. The mark alone tells them apart. */
export const OUTLOOKS: Record<Outlook, { mark: string; color: number; shade: number }> = {
  safe: { mark: "+", color: 0x5fd787, shade: 0x005f5f },
  doomed: { mark: "!", color: 0xffaf00, shade: 0x875f00 },
  crash: { mark: "x", color: 0xff6b6b, shade: 0x5f0000 },
  finish: { mark: "*", color: 0xffffff, shade: 0x0087d7 },
};

export const GHOST_COLOR = 0xafd7ff;

/** One for each of the nine cars, in the order in which they move. Red is kept for crashes. */
export const CAR_COLORS: readonly number[] = [
  0xffc83d, 0x4fc3ff, 0xff87d7, 0x87ff87, 0xff9a3c, 0xb49cff, 0x5fffe0, 0xffffff, 0xd7d787,
];
