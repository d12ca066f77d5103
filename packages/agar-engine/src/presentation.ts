import type { Follow } from "./match.js";
import type { Result, Standing, View } from "./view.js";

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

/** A team's colours as 0xRRGGBB. In free-for-all there are more teams than coats, so they repeat. */
export function teamCoat(team: number): { readonly body: number; readonly rim: number } {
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

/** A size or a score, whole and with its thousands marked. */
export function formatSize(size: number): string {
  return Math.round(size).toLocaleString("en-US");
}

/** The time left as m:ss. */
export function formatClock({ secondsLeft, settings }: View): string {
  // A match is whole ticks long, which can be a little more than was asked for.
  return formatTime(Math.ceil(Math.min(secondsLeft, settings.seconds)));
}

/** Whole seconds as m:ss. */
export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The clock turns red for so many last seconds. */
export const HURRY_SECONDS = 10;

/** The first `rows` of the leaderboard with their ranks. The player takes the last row when they are further down. */
export function leaders({ leaderboard, player }: View, rows: number): (Standing & { rank: number })[] {
  const top = leaderboard.slice(0, rows).map((standing, index) => ({ ...standing, rank: index + 1 }));
  if (!player || top.length === 0 || top.some(({ id }) => id === player.id)) return top;
  return [...top.slice(0, rows - 1), player];
}

/** One sentence on who won. */
export function verdictOf({ scores, leaderboard, player, watching }: View, { winner }: Result): string {
  if (winner === null) return "A draw";
  const own = !watching && winner === player?.team;
  if (scores.length > 0) return `${teamName(winner)} wins${own ? ": your team!" : ""}`;
  return own ? "You win!" : `${leaderboard.at(0)?.name ?? "Another player"} wins`;
}

/** The next of the leaders and the players in sight. They go round by id, since ranks change between two presses. */
export function neighbourOf(view: View, target: Follow, by: 1 | -1): Follow {
  const current = typeof target === "number" ? target : view.player?.id;
  const ids = [...view.leaderboard.map(({ id }) => id), ...view.cells.map(({ owner }) => owner)];
  ids.sort((a, b) => by * (a - b));
  return ids.find((id) => current === undefined || by * (id - current) > 0) ?? ids.at(0) ?? "leader";
}
