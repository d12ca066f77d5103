import { CELL } from "../state/kinds.js";
import type { State } from "../state/state.js";

/** Bursts the cells that ate a spike in this tick, unless they have been eaten since. */
export function explode(state: State): void {
  const { exploding, bodies } = state;
  for (let index = 0; index < exploding.length; index++) {
    if (bodies.kind[exploding.items[index]] === CELL) burst(state, exploding.items[index]);
  }
  exploding.clear();
}

function burst(state: State, cell: number): void {
  const { bodies, settings, random } = state;
  const player = state.findOwner(cell);
  const most = Math.min(settings.explosionPieces, settings.maxCells - player.cells.length);
  let share = bodies.size[cell] * settings.explosionShare;
  let pieces = 0;
  while (pieces < most && bodies.size[cell] >= settings.explosionStopSize) {
    const size = Math.max(share, settings.explosionPieceSize);
    state.launch(cell, CELL, size, "rim", random.direction(), settings.explosionSpeed);
    share /= 2;
    pieces++;
  }
  state.restartWait(cell);
  state.events.push({ type: "explode", player: player.id, pieces });
}
