import type { Action, View } from "@arcade/agar-engine";
import { formatSize } from "@arcade/agar-engine/internal";
import { teamName } from "./palette.js";

/** The goal and the first step, for a player who has not steered yet. */
export function briefingOf({ player, scores }: View): string[] {
  const goal =
    player && scores.length > 0
      ? `You are on team ${teamName(player.team)}. The largest team at 0:00 wins.`
      : "The largest player at 0:00 wins.";
  return [
    goal,
    "Eat dots and smaller opponents. Spikes burst large cells.",
    "Move the mouse or press an arrow to steer",
  ];
}

/** Why an action will do nothing, if the player's cells are too small for it. */
export function shortfallOf(action: Action, { cells, player, settings }: View): string | null {
  if (!action.split && !action.throw) return null;
  const [verb, least] = action.split ? ["split", settings.splitSize] : ["throw", settings.throwSize];
  const able = cells.some(({ owner, size }) => owner === player?.id && size >= least);
  return able ? null : `Too small to ${verb}: a cell needs size ${formatSize(least)}`;
}
