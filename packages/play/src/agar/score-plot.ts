import type { Point, View } from "@arcade/agar-engine";
import { teamName } from "./colors.js";

interface ScoreLine {
  readonly name: string;
  /** The team whose colour it takes, or null for a neutral one. */
  readonly team: number | null;
  /** From 0 to 1 on both axes: `x` is time, and `y` the score, upward. */
  readonly points: readonly Point[];
}

/** The scores from the match's start until now. */
export interface ScorePlot {
  /** The followed player's comes last, to be drawn on top. */
  readonly lines: readonly ScoreLine[];
  /** The score at `y` = 1, and the time at `x` = 1. */
  readonly top: number;
  readonly seconds: number;
}

/** A line for each team or, in free-for-all, for whoever led and for the followed player. Null with no story yet. */
export function plotScores({ story, settings, player, watching }: View): ScorePlot | null {
  const history = story?.history ?? [];
  const last = history.at(-1);
  if (!last || history.length < 2) return null;
  const top = Math.max(1, ...history.map(({ scores }) => Math.max(...scores)));
  const lines = last.scores.map((_, index): ScoreLine => {
    const points = history.map(({ tick, scores }) => ({ x: tick / last.tick, y: (scores[index] ?? 0) / top }));
    if (!settings.freeForAll) return { name: teamName(index), team: index, points };
    if (index === 0 || !player) return { name: "Leader", team: null, points };
    return { name: watching ? player.name : "You", team: player.team, points };
  });
  lines.sort((a, b) => Number(a.team === player?.team) - Number(b.team === player?.team));
  return { lines, top, seconds: (last.tick * settings.tickMs) / 1000 };
}
