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

/** The two colours of anything round, as 0xRRGGBB. */
export interface Coat {
  readonly body: number;
  readonly rim: number;
}

export const COATS = TEAMS.length;

/** In free-for-all there are more teams than coats, so they repeat: see `RivalColors`. */
export function teamCoat(team: number): Coat {
  return TEAMS[team % TEAMS.length];
}

/** A team is called by its colour. */
export function teamName(team: number): string {
  return TEAMS[team % TEAMS.length].name;
}

/** A pellet's colour as 0xRRGGBB. */
export function pelletColor(id: number): number {
  return PELLETS[id % PELLETS.length];
}
