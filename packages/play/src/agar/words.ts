import type { Action, Result, View } from "@arcade/agar-engine";
import { formatTime } from "../common/index.js";
import { teamName } from "./colors.js";

/** A size or a score, whole and with its thousands marked. */
export function formatSize(size: number): string {
  return Math.round(size).toLocaleString("en-US");
}

/** The time left as m:ss. */
export function formatClock({ secondsLeft, settings }: View): string {
  // A match is whole ticks long, which can be a little more than was asked for.
  return formatTime(Math.ceil(Math.min(secondsLeft, settings.seconds)));
}

/** The clock turns red for so many last seconds. */
export const HURRY_SECONDS = 10;

/** One sentence on who won. */
export function describeWinner({ scores, leaderboard, player, watching }: View, { winner }: Result): string {
  if (winner === null) return "A draw";
  const own = !watching && winner === player?.team;
  if (scores.length > 0) return `${teamName(winner)} wins${own ? ": your team!" : ""}`;
  return own ? "You win!" : `${leaderboard.at(0)?.name ?? "Another player"} wins`;
}

/** The goal, and the way to it. */
export function describeGoal({ player, scores }: View): [string, string] {
  const team = player && scores.length > 0 ? teamName(player.team) : null;
  const goal = team ? `You are on team ${team}. The largest team at 0:00 wins.` : "The largest player at 0:00 wins.";
  return [goal, "Eat dots and smaller opponents. Spikes burst large cells."];
}

/** Whom the view follows, if that is somebody else, and how they stand. */
export function describeStanding({ player, players, watching }: View): string[] {
  const who = watching ? [`Watching ${player?.name ?? "the whole board"}`] : [];
  return player ? [...who, `Size ${formatSize(player.size)}`, `Rank ${player.rank} of ${players}`] : who;
}

/** What has happened and what will, while the followed player has no cell. */
export function describeRespawn({ player, watching, result, story }: View): [string, string] | null {
  if (result || !player || player.respawnSeconds === null) return null;
  const by = story?.death ? ` by ${story.death.by.name}` : "";
  return [
    watching ? `${player.name} was eaten${by}` : `You were eaten${by}`,
    `Back in ${Math.max(1, Math.ceil(player.respawnSeconds))} s`,
  ];
}

/** Why an action will do nothing, if the player's cells are too small for it. */
export function describeShortfall(action: Action, { cells, player, settings }: View): string | null {
  if (!action.split && !action.throw) return null;
  const [verb, least] = action.split ? ["split", settings.splitSize] : ["throw", settings.throwSize];
  const able = cells.some(({ owner, size }) => owner === player?.id && size >= least);
  return able ? null : `Too small to ${verb}: a cell needs size ${formatSize(least)}`;
}

/** What a help sheet says before the controls. */
export const RULES = {
  goal:
    "Eat dots and smaller opponents to grow: the largest team at 0:00 wins, or in free-for-all the largest player. " +
    "Teammates cannot eat each other, and whoever is eaten comes back.",
  spikes: {
    Burst: "A green spike bursts any larger cell that swallows it.",
    Hide: "A cell that is smaller than a spike can hide under it.",
    Shoot: "Throw food into a spike until it splits: its half flies on the same way.",
  },
} as const;
