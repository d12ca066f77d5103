import type { PlayerId } from "../view/view.js";
import type { World } from "./world.js";

/** Whom a watcher follows: a player, whoever is largest at the moment, or (null) nobody, to see the whole board. */
export type Follow = PlayerId | "leader" | null;

/** The player whom a watcher's camera is on. In place of one who has left, it is the leader. */
export function followedIn(world: World, follow: Follow): PlayerId | null {
  if (follow === null || (follow !== "leader" && world.has(follow))) return follow;
  return world.scoreboard.ranked.at(0)?.id ?? null;
}
