import type { Disc } from "../math/geometry.js";
import { confine } from "../state/edges.js";
import type { PlayerId } from "../view/view.js";
import type { World } from "./world.js";

/** Moves and resizes a player's first cell, as no rule does. A benchmark sets its scene with it. */
export function placeFirstCell({ state }: World, id: PlayerId, { x, y, size }: Disc): void {
  const { bodies } = state;
  const [cell] = state.players.get(id).cells;
  bodies.x[cell] = x;
  bodies.y[cell] = y;
  bodies.resize(cell, size);
  confine(bodies, cell, state.settings);
  bodies.fromX[cell] = bodies.x[cell];
  bodies.fromY[cell] = bodies.y[cell];
  state.grid.invalidate();
}

/** How many cells all players have together. */
export function cellCountOf({ state }: World): number {
  return state.players.slots.reduce((cells: number, player) => cells + (player?.cells.length ?? 0), 0);
}
