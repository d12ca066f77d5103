import type { Random } from "../random.js";

/** What makes one bot play unlike another. */
export interface Temperament {
  /** How far it keeps from threats; 1 is ordinary. */
  readonly caution: number;
  /** How much it prefers prey to food; 1 is ordinary. */
  readonly hunger: number;
  /** The chance, at each thought, that it takes an opening to split at prey. The hesitation gives people time to run. */
  readonly nerve: number;
  /** The tangent of the widest angle by which a split misses its aim. */
  readonly wobble: number;
}

export function drawTemperament(random: Random): Temperament {
  return {
    caution: random.between(0.75, 1.2),
    hunger: random.between(0.7, 1.4),
    nerve: random.between(0.12, 0.35),
    wobble: random.between(0.3, 0.7),
  };
}
