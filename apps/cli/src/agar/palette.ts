import { type Color, type ColorDepth, mix } from "../terminal/color.js";

/** The two colours of anything round. */
export interface Coat {
  readonly body: Color;
  readonly rim: Color;
}

// Coats and pellets are all among a terminal's 256 colours, so that they look the same without true colour.
// Green is kept for spikes, and the teams' initials differ.
const TEAMS = [
  { name: "Blue", body: 0x5fafff, rim: 0x0087d7 },
  { name: "Red", body: 0xff5f5f, rim: 0xd70000 },
  { name: "Yellow", body: 0xffd75f, rim: 0xd7af00 },
  { name: "Violet", body: 0xaf87ff, rim: 0x875fd7 },
  { name: "Orange", body: 0xff8700, rim: 0xd75f00 },
  { name: "Pink", body: 0xff87d7, rim: 0xd75faf },
  { name: "Cyan", body: 0x5fd7ff, rim: 0x00afd7 },
  { name: "Tan", body: 0xd7af87, rim: 0xaf875f },
] as const;

const PELLETS = [0xff87af, 0xffd787, 0x87afff, 0xd787ff, 0xffaf5f, 0x87d7ff];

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
export function groundOf(colors: ColorDepth): Ground {
  return colors === "true" ? TINTED : GREY;
}

/** In free-for-all there are more teams than coats, so they repeat. */
export function teamCoat(team: number): Coat {
  return TEAMS[team % TEAMS.length];
}

export function teamName(team: number): string {
  return TEAMS[team % TEAMS.length].name;
}

export function pelletColor(id: number): Color {
  return PELLETS[id % PELLETS.length];
}

/** A colour as seen through a panel that lies over the board. */
export function shaded(color: Color, colors: ColorDepth): Color {
  return colors === "true" ? mix(color, 0x080a12, 0.72) : mix(color, 0x000000, 0.55);
}
