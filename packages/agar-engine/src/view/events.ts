import type { PlayerId, Result } from "./view.js";

/** Something that happened in a tick. Food is eaten too often to be an event: `World.meals` counts it. */
export type WorldEvent =
  /** A cell of `player` ate a cell of `prey`, of this size. */
  | { readonly type: "eat"; readonly player: PlayerId; readonly prey: PlayerId; readonly size: number }
  /** `player` lost their last cell. */
  | { readonly type: "death"; readonly player: PlayerId; readonly by: PlayerId }
  /** `player` is back, with one cell. */
  | { readonly type: "respawn"; readonly player: PlayerId }
  /** So many of the player's cells split or threw. */
  | { readonly type: "split" | "throw"; readonly player: PlayerId; readonly cells: number }
  /** Two cells became one of this size. */
  | { readonly type: "merge"; readonly player: PlayerId; readonly size: number }
  /** A cell ate a spike and lost so many pieces. */
  | { readonly type: "explode"; readonly player: PlayerId; readonly pieces: number }
  /** Thrown food split the spike that stood here. */
  | { readonly type: "spike-split"; readonly x: number; readonly y: number }
  /** Time is up. No event follows. */
  | { readonly type: "end"; readonly result: Result };
