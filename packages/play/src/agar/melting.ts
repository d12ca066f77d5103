import type { View } from "@arcade/agar-engine";
import { findMelting as findMeltingAt, type Melting } from "@arcade/agar-engine/internal";
import { teamName } from "./colors.js";
import { formatSize } from "./words.js";

/** The team whose cells are melting, and how fast. Null while that is too slow to see. */
export function findMelting({ scores, leaderboard, settings, result }: View): Melting | null {
  const melting = findMeltingAt(settings.freeForAll ? leaderboard.map(({ size }) => size) : scores, settings);
  if (result || !melting || melting.perSecond < 1) return null;
  return settings.freeForAll ? { ...melting, team: leaderboard[melting.team].team } : melting;
}

/** "Blue melts 24/s", or null. */
export function describeMelting(view: View): string | null {
  const melting = findMelting(view);
  if (!melting) return null;
  const { settings, leaderboard, player, watching } = view;
  const rate = `${formatSize(melting.perSecond)}/s`;
  if (!settings.freeForAll) return `${teamName(melting.team)} melts ${rate}`;
  return !watching && melting.team === player?.team ? `You melt ${rate}` : `${leaderboard[0].name} melts ${rate}`;
}
