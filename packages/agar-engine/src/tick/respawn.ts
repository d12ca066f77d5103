import { spawn } from "../state/spawn.js";
import type { State } from "../state/state.js";

/** Brings back the pellets eaten in this tick, and the players whose wait is over. */
export function respawn(state: State): void {
  state.scatterPellets();
  const { waiting } = state.players;
  // Everyone waits equally long, so the first in the queue is the first due.
  for (const player of waiting) {
    if (state.tick < player.respawnTick) return;
    waiting.delete(player);
    spawn(state, player);
    state.events.push({ type: "respawn", player: player.id });
  }
}
