import type { Coat } from "@arcade/play/agar";
import { type Color, type ColorDepth, mix } from "../../../terminal/color.js";

export const SPIKE: Coat = { body: 0x00af00, rim: 0x5fff5f };

/** The rim of the player's own cells. */
export const OWN_RIM: Color = 0xffffff;

/** Text on a coat. */
export const DARK_TEXT: Color = 0x080808;

export interface Ground {
  readonly board: Color;
  readonly grid: Color;
  readonly edge: Color;
  readonly outside: Color;
}

const TINTED: Ground = { board: 0x10131f, grid: 0x1b2033, edge: 0x7f8ac0, outside: 0x040508 };
const GREY: Ground = { board: 0x121212, grid: 0x1c1c1c, edge: 0x8787af, outside: 0x000000 };

/** The 256 colours have no dark tints, only greys. */
export function chooseGround(colors: ColorDepth): Ground {
  return colors === "true" ? TINTED : GREY;
}

/** A colour as seen through a panel that lies over the board. */
export function shaded(color: Color, colors: ColorDepth): Color {
  return colors === "true" ? mix(color, 0x080a12, 0.72) : mix(color, 0x000000, 0.55);
}
