import type { Random } from "../math/random.js";

/** How well the built-in bots can play, from the weakest. */
export const LEVELS = ["easy", "normal", "hard"] as const;

/** One of {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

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
  /** The chance, at each thought, that it does not look, and keeps its course. */
  readonly daydream: number;
  /** Turning right round is as bad as so many board units more of way. It keeps a path flowing, and costs some food. */
  readonly turnCost: number;
  /** Whether it opens in two halves, and seeks out a larger teammate to feed. */
  readonly shrewd: boolean;
}

type Range = readonly [least: number, most: number];

/** The traits in which the bots of one level differ are ranges. */
interface Breed extends Pick<Temperament, "daydream" | "turnCost" | "shrewd"> {
  readonly caution: Range;
  readonly hunger: Range;
  readonly nerve: Range;
  readonly wobble: Range;
}

const BREEDS: Readonly<Record<Level, Breed>> = {
  easy: {
    caution: [0.4, 0.7],
    hunger: [0.3, 0.8],
    nerve: [0.02, 0.06],
    wobble: [0.6, 1],
    daydream: 0.6,
    turnCost: 36,
    shrewd: false,
  },
  normal: {
    caution: [0.75, 1.2],
    hunger: [0.7, 1.4],
    nerve: [0.12, 0.35],
    wobble: [0.3, 0.7],
    daydream: 0.3,
    turnCost: 36,
    shrewd: false,
  },
  hard: {
    caution: [0.9, 1.1],
    hunger: [0.9, 1.4],
    nerve: [1, 1],
    wobble: [0, 0],
    daydream: 0,
    turnCost: 5,
    shrewd: true,
  },
};

export function drawTemperament(random: Random, level: Level): Temperament {
  const breed = BREEDS[level];
  return {
    ...breed,
    caution: random.between(...breed.caution),
    hunger: random.between(...breed.hunger),
    nerve: random.between(...breed.nerve),
    wobble: random.between(...breed.wobble),
  };
}
