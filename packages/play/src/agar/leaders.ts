import type { Standing, View } from "@arcade/agar-engine";

/** The first `rows` of the leaderboard with their ranks. The player takes the last row when they are further down. */
export function listLeaders({ leaderboard, player }: View, rows: number): (Standing & { rank: number })[] {
  const top = leaderboard.slice(0, rows).map((standing, index) => ({ ...standing, rank: index + 1 }));
  if (!player || top.length === 0 || top.some(({ id }) => id === player.id)) return top;
  return [...top.slice(0, rows - 1), player];
}

/** The viewer's own player. A watcher has none, nor has someone who took a seat after the round's end. */
export function findOwnPlayer({ player, watching }: View): Standing | null {
  return watching ? null : player;
}
