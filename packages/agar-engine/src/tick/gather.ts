import { SAME_POINT, vectorLength } from "../math/geometry.js";
import { confine } from "../state/edges.js";
import { CELL } from "../state/kinds.js";
import type { State } from "../state/state.js";

/** A cell this far from the others drifts twice as fast, so that even the pieces of a giant are back within seconds. */
const DOUBLING_DISTANCE = 50;

/**
 * Draws each player's cells that are past their wait toward their centre of mass. That centre stays where it is, so
 * the drift carries nobody toward prey or away from a hunter.
 */
export function gather(state: State): void {
  if (state.settings.gatherSpeed === 0) return;
  const { bodies, players, tick, readyCells } = state;
  const { count, kind, owner, mergeTick } = bodies;
  // Few players have two such cells, and a pass down the columns finds them far sooner than a visit to each would.
  const ready = readyCells.reserve(players.slots.length).fill(0, 0, players.slots.length);
  for (let body = 0; body < count; body++) {
    if (kind[body] !== CELL) continue;
    const isReady = +(tick >= mergeTick[body]);
    const before = ready[owner[body]];
    ready[owner[body]] = before + isReady;
    if (+(before === 1) & isReady) gatherCells(state, state.findOwner(body).cells);
  }
}

function gatherCells({ bodies, settings, tick, scratch: ready }: State, cells: readonly number[]): void {
  const { x, y, size, mergeTick } = bodies;
  let total = 0;
  let centreX = 0;
  let centreY = 0;
  ready.clear();
  for (const cell of cells) {
    if (tick < mergeTick[cell]) continue;
    ready.push(cell);
    total += size[cell];
    centreX += x[cell] * size[cell];
    centreY += y[cell] * size[cell];
  }
  centreX /= total;
  centreY /= total;
  let furthest = SAME_POINT;
  for (let index = 0; index < ready.length; index++) {
    const cell = ready.items[index];
    furthest = Math.max(furthest, vectorLength(x[cell] - centreX, y[cell] - centreY));
  }
  // All cover the same share of their way: the furthest sets the pace.
  const share = Math.min(1, settings.gatherSpeed * (1 / furthest + 1 / DOUBLING_DISTANCE));
  for (let index = 0; index < ready.length; index++) {
    const cell = ready.items[index];
    x[cell] += (centreX - x[cell]) * share;
    y[cell] += (centreY - y[cell]) * share;
    confine(bodies, cell, settings);
  }
}
