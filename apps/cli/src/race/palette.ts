import type { Color } from "../terminal/color.js";

/** Each of these stays apart from the others in 256 colours too. */
export const GROUND = {
  road: 0x30323a,
  roadMark: 0x5c606c,
  grass: 0x0f5420,
  hedge: 0x3c8c4a,
  flagLight: 0xeeeeee,
  flagDark: 0x0a0a0a,
} as const;

/** One for each of the nine cars, in the order in which they move. Red is kept for crashes. */
export const CAR_COLORS: readonly Color[] = [
  0xffc83d, 0x4fc3ff, 0xff87d7, 0x87ff87, 0xff9a3c, 0xb49cff, 0x5fffe0, 0xffffff, 0xd7d787,
];
