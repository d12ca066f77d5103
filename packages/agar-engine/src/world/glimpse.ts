import type { PlayerId, Standing, View } from "../view/view.js";
import { measureStanding } from "./scoreboard.js";
import { Sight, type SightCache } from "./sight.js";
import type { World } from "./world.js";

/** As much of a view as the built-in bots read. */
export interface Glimpse
  extends Pick<View, "tick" | "settings" | "camera" | "cells" | "spikes" | "food" | "leaderboard"> {
  readonly player: Standing | null;
}

/** A glimpse whose costly parts are worked out only if they are read. It holds until the world changes. */
export class LiveGlimpse implements Glimpse {
  readonly tick: number;
  readonly settings: View["settings"];
  readonly camera: View["camera"];
  readonly cells: View["cells"];
  readonly spikes: View["spikes"];
  readonly player: Standing;
  private readonly sight: Sight;

  constructor(
    private readonly world: World,
    id: PlayerId,
    cache: SightCache,
  ) {
    const { state } = world;
    const player = state.players.get(id);
    this.sight = new Sight(state, player, undefined, cache);
    this.tick = state.tick;
    this.settings = state.settings;
    this.camera = this.sight.camera;
    this.cells = this.sight.cells;
    this.spikes = this.sight.spikes;
    this.player = measureStanding(state, player);
  }

  get food(): View["food"] {
    return this.sight.food;
  }

  get leaderboard(): View["leaderboard"] {
    return this.world.scoreboard.leaders;
  }
}
