import type { Random } from "../random.js";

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
  /** With no danger in sight, it splits until it has so many cells, which graze faster than one. */
  readonly spread: number;
}

type Range = readonly [least: number, most: number];

/** The traits in which the bots of one level differ are ranges. */
interface Breed extends Pick<Temperament, "daydream" | "spread"> {
  readonly caution: Range;
  readonly hunger: Range;
  readonly nerve: Range;
  readonly wobble: Range;
}

const BREEDS: Readonly<Record<Level, Breed>> = {
  easy: { caution: [0.4, 0.7], hunger: [0.3, 0.8], nerve: [0.02, 0.06], wobble: [0.6, 1], daydream: 0.6, spread: 1 },
  normal: { caution: [0.75, 1.2], hunger: [0.7, 1.4], nerve: [0.12, 0.35], wobble: [0.3, 0.7], daydream: 0, spread: 1 },
  hard: { caution: [0.9, 1.2], hunger: [0.9, 1.4], nerve: [1, 1], wobble: [0, 0], daydream: 0, spread: 2 },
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
