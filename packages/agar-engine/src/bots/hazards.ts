import { type Disc, type Point, radiusOf, vectorLength } from "../math/geometry.js";
import { canEat } from "../settings/can-eat.js";
import { steeringSpeed } from "../tick/move.js";
import type { Surroundings } from "./surroundings.js";

/** Board units from a threat's rim within which a bot of ordinary caution is uneasy. */
const BITE_RANGE = 26;
/** The same for a threat that could split and eat it with one half. */
const SPLIT_RANGE = 50;
/** A cell under this share of a threat's size is not worth the threat's splitting. */
export const WORTH_A_SPLIT = 0.06;
/** Board units that a cell keeps between its rim and the centre of a spike that would burst it. */
const SPIKE_MARGIN = 3;
/** A cell shuns a spike a little before it is large enough to burst, since it grows on the way. */
const SPIKE_FORESIGHT = 1.03;
/** Only so many of its largest cells are looked after, which bounds the cost of a thought. */
const GUARDED_CELLS = 4;

/** An opponent that could eat one of the bot's cells. */
export interface Threat extends Point {
  readonly victim: Disc;
  readonly radius: number;
  readonly speed: number;
  /** The distance from its rim at which the fear of it ends. */
  readonly range: number;
  /** The victim's size as a share of the bot's largest cell. */
  readonly stake: number;
}

/** A point that one of the bot's cells should keep its centre `clearance` away from. */
export interface Obstacle extends Point {
  readonly victim: Disc;
  readonly clearance: number;
  readonly stake: number;
}

export interface Hazards {
  readonly threats: readonly Threat[];
  readonly spikes: readonly Obstacle[];
}

export function findHazards({ view, settings, me, own, opponents }: Surroundings, caution: number): Hazards {
  const threats: Threat[] = [];
  const spikes: Obstacle[] = [];
  for (const victim of own.slice(0, GUARDED_CELLS)) {
    const stake = victim.size / me.size;
    for (const { x, y, size } of opponents) {
      if (!canEat(size, victim.size, settings)) continue;
      const splits =
        size >= settings.splitSize && canEat(size / 2, victim.size, settings) && victim.size > size * WORTH_A_SPLIT;
      const range = caution * (splits ? SPLIT_RANGE : BITE_RANGE);
      threats.push({ x, y, victim, radius: radiusOf(size), speed: steeringSpeed(size, settings), range, stake });
    }
    for (const { x, y, size } of view.spikes) {
      if (!canEat(victim.size * SPIKE_FORESIGHT, size, settings)) continue;
      spikes.push({ x, y, victim, clearance: radiusOf(victim.size) + SPIKE_MARGIN, stake });
    }
  }
  return { threats, spikes };
}

/** Whether the cell could go to this place without coming near a threat or onto a spike. */
export function isSafe({ x, y }: Point, cell: Disc, { threats, spikes }: Hazards): boolean {
  for (const threat of threats) {
    if (threat.victim === cell && vectorLength(x - threat.x, y - threat.y) <= threat.radius + threat.range)
      return false;
  }
  for (const spike of spikes) {
    if (spike.victim === cell && vectorLength(x - spike.x, y - spike.y) <= spike.clearance) return false;
  }
  return true;
}
