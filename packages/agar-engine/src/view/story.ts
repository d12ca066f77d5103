import type { Disc } from "../math/geometry.js";
import type { PlayerId, Standing } from "./view.js";

/** What never changes about a player. */
export type Identity = Pick<Standing, "id" | "name" | "team">;

/** How a player did, in one life or in the whole match. */
export interface Figures {
  /** The largest summed size of their cells. */
  readonly peak: number;
  readonly secondsAlive: number;
  /** Pellets and thrown food. */
  readonly foodEaten: number;
  readonly cellsEaten: number;
  /** Opponents whose last cell they ate. */
  readonly kills: number;
  readonly deaths: number;
  /** Ranks are taken once a second, but not in a match's opening, when all are alike. */
  readonly bestRank: number;
}

/** `player` lost their last cell. */
export interface Kill {
  readonly tick: number;
  readonly player: Identity;
  readonly by: Identity;
}

/** The scores at one moment: each team's or, in free-for-all, the leader's size and the followed player's. */
export interface ScoreSample {
  readonly tick: number;
  readonly scores: readonly number[];
}

/** The match so far, as it concerns the player whom a view follows. It is whole at any tick, whenever one came. */
export interface Story {
  /** The latest five, oldest first: the player's own, and those of anyone among the 20 largest. */
  readonly kills: readonly Kill[];
  /** The last clear and lasting change of the lead: when it was settled, and the largest player of the team that took it. */
  readonly lead: { readonly tick: number; readonly player: Identity } | null;
  /** About 60 samples over a whole match, rounded. The last is taken when time is up. */
  readonly history: readonly ScoreSample[];
  /** Up to 16 living teammates, the largest: each as one disc, by the player's id. */
  readonly teammates: readonly (Disc & { readonly id: PlayerId })[];
  /** While the player has several cells: the tick from which each, by the cell's id, may merge. */
  readonly merges: readonly { readonly id: number; readonly tick: number }[];
  /** While the player has no cell: who ate the last, and the life that this ended. */
  readonly death: { readonly by: Identity; readonly life: Figures } | null;
  /** Once time is up: the player's whole match. */
  readonly figures: Figures | null;
}

/** How many of its latest kills a story holds. */
export const KEPT_KILLS = 5;
