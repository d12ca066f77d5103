import { findMelting } from "../settings/melting.js";
import { CELL } from "../state/kinds.js";
import type { State } from "../state/state.js";

/** Takes a share of its lead from the leading team: from each cell by its size, and from none below a new cell's. */
export function melt({ bodies, players, settings }: State): void {
  if (settings.leadMelt === 0) return;
  const { count, kind, team, size } = bodies;
  const scores = new Float64Array(players.teams);
  for (let body = 0; body < count; body++) if (kind[body] === CELL) scores[team[body]] += size[body];
  const melting = findMelting(scores, settings);
  if (!melting) return;
  const kept = 1 - (melting.perSecond * settings.tickMs) / 1000 / scores[melting.team];
  for (let body = 0; body < count; body++) {
    if (kind[body] !== CELL || team[body] !== melting.team || size[body] <= settings.startSize) continue;
    bodies.resize(body, Math.max(settings.startSize, size[body] * kept));
  }
}
