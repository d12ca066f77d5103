import type { Disc } from "../math/geometry.js";
import { canEat } from "../settings/can-eat.js";
import { DEFAULT_SETTINGS, type Settings } from "../settings/settings.js";
import type { Camera } from "./camera.js";
import type { Story } from "./story.js";

/** Names a player from `join` to `leave`. A world never uses an id twice. */
export type PlayerId = number;

/** One cell of a player. Ids are unique among cells, spikes and food, and last as long as the thing does. */
export interface CellView extends Disc {
  readonly id: number;
  readonly owner: PlayerId;
  readonly team: number;
  /** The owner's name. */
  readonly name: string;
}

/** A spike. A cell that eats it explodes. */
export interface SpikeView extends Disc {
  readonly id: number;
}

/** A pellet or thrown food. A pellet never moves: one that reappears elsewhere has a new id. */
export interface FoodView extends Disc {
  readonly id: number;
  /** The thrower's team, or null for a pellet. */
  readonly team: number | null;
}

/** A player and the summed size of their cells, which is 0 while they wait to come back. */
export interface Standing {
  readonly id: PlayerId;
  readonly name: string;
  /** Counted from 0. In free-for-all every player has a team of their own. */
  readonly team: number;
  readonly size: number;
}

/** The player whom a view's camera follows. */
export interface Followed extends Standing {
  /** Place among all players by size, from 1. */
  readonly rank: number;
  /** Seconds until the player comes back, or null while they have a cell. */
  readonly respawnSeconds: number | null;
}

/** How a match ended. */
export interface Result {
  /** The team with the highest score, or null for a draw. In free-for-all that is the first leader's team. */
  readonly winner: number | null;
  /** The winner's score, or the score that drew. */
  readonly score: number;
}

/** All that a screen or a bot knows at one tick. It is plain data, and later ticks do not change it. */
export interface View {
  /** How many ticks of this round have run. */
  readonly tick: number;
  readonly secondsLeft: number;
  /** The side of the square board, whose top left corner is (0, 0). */
  readonly boardSize: number;
  /** The rules in force: the same object all match long. */
  readonly settings: Settings;
  /** While the followed player has no cell, it stays where they last were. */
  readonly camera: Camera;
  /** Whom the camera follows, or null if it shows the whole board. */
  readonly player: Followed | null;
  /** True if the viewer only watches, false if they are `player`. */
  readonly watching: boolean;
  /** The cells that reach into the camera, and all of `player`'s own wherever they are. In no particular order. */
  readonly cells: readonly CellView[];
  /** The spikes that reach into the camera. */
  readonly spikes: readonly SpikeView[];
  /** The pellets and thrown food that reach into the camera. */
  readonly food: readonly FoodView[];
  /** Each team's score. Empty in free-for-all, where the leaderboard says it all. */
  readonly scores: readonly number[];
  /** The largest players, largest first. */
  readonly leaderboard: readonly Standing[];
  /** How many players the match has. */
  readonly players: number;
  /** Null until time is up. */
  readonly result: Result | null;
  /** Only if it was asked for. */
  readonly story?: Story;
}

/** What a person or a bot wants. The offset holds until the next action; a split or a throw happens once. */
export interface Action {
  /** The pointer's offset from the camera's centre, in board units. To go for a thing: `thing.x - view.camera.x`. */
  readonly dx: number;
  readonly dy: number;
  /** Halves each cell that is large enough, and shoots one half toward the pointer. */
  readonly split?: boolean;
  /** Shoots food toward the pointer from each cell that is large enough. */
  readonly throw?: boolean;
}

/** What another cell is to one of mine. A `peer` is an opponent too near in size for either to eat the other. */
export type Relation = "own" | "teammate" | "prey" | "threat" | "peer";

type Side = Pick<CellView, "owner" | "team" | "size">;

/** Tells teammate, prey and threat apart, as seen from the cell `mine`. */
export function relationOf(mine: Side, other: Side, settings: Settings = DEFAULT_SETTINGS): Relation {
  if (other.owner === mine.owner) return "own";
  if (other.team === mine.team) return "teammate";
  if (canEat(mine.size, other.size, settings)) return "prey";
  return canEat(other.size, mine.size, settings) ? "threat" : "peer";
}
