import type { Follow, Standing, View } from "@arcade/agar-engine";

/** The first `rows` of the leaderboard with their ranks. The player takes the last row when they are further down. */
export function listLeaders({ leaderboard, player }: View, rows: number): (Standing & { rank: number })[] {
  const top = leaderboard.slice(0, rows).map((standing, index) => ({ ...standing, rank: index + 1 }));
  if (!player || top.length === 0 || top.some(({ id }) => id === player.id)) return top;
  return [...top.slice(0, rows - 1), player];
}

/** The next of the leaders and the players in sight. They go round by id, since ranks change between two presses. */
export function findNeighbour(view: View | null, target: Follow, by: 1 | -1): Follow {
  if (!view) return target;
  const current = typeof target === "number" ? target : view.player?.id;
  const ids = [...view.leaderboard.map(({ id }) => id), ...view.cells.map(({ owner }) => owner)];
  ids.sort((a, b) => by * (a - b));
  return ids.find((id) => current === undefined || by * (id - current) > 0) ?? ids.at(0) ?? "leader";
}
