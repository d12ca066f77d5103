import { spawn } from "../spawn.js";
import type { State } from "../state.js";

/** Brings back the pellets eaten in this tick, and the players whose wait is over. */
export function respawn(state: State): void {
  const { eatenPellets } = state;
  for (let index = 0; index < eatenPellets.length; index++) state.scatter(eatenPellets.items[index]);
  eatenPellets.clear();
  for (const player of state.players.slots) {
    if (!player || player.cells.length > 0 || state.tick < player.respawnTick) continue;
    spawn(state, player);
    state.events.push({ type: "respawn", player: player.id });
  }
}
