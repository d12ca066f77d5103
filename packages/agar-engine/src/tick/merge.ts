import { CELL } from "../state/kinds.js";
import type { State } from "../state/state.js";

/** Joins two cells of one player, both past their wait, when the larger covers the centre of the smaller. */
export function merge(state: State): void {
  const { pairs, bodies, tick } = state;
  const { kind, owner, mergeTick, size } = bodies;
  for (let index = 0; index < pairs.length; index += 2) {
    const a = pairs.items[index];
    const b = pairs.items[index + 1];
    if (owner[a] !== owner[b] || kind[a] !== CELL || kind[b] !== CELL) continue;
    if (tick < mergeTick[a] || tick < mergeTick[b]) continue;
    const larger = size[a] >= size[b] ? a : b;
    const smaller = larger === a ? b : a;
    if (!bodies.covers(larger, smaller)) continue;
    bodies.resize(larger, size[a] + size[b]);
    state.remove(smaller);
    state.events.push({ type: "merge", player: state.findOwner(larger).id, size: size[larger] });
  }
}
