import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { RopeError } from "./error.js";

/** Like `Math.random`, from 0 up to but without 1, but decided by the match's seed. */
export type Random = () => number;

/** The generator takes and gives 32 bits. */
const RANGE = 2 ** 32;

/** All who draw. Each has a stream apart, so that timing cannot change what anyone draws. */
const STREAMS = ["strengths", "schedule", "coach-1", "coach-2"] as const;

/** Returns the seed, or throws a `RopeError` if the generator could not tell it from another. */
export function checkSeed(seed: number): number {
  if (Number.isInteger(seed) && seed >= 0 && seed < RANGE) return seed;
  throw new RopeError("bad-seed", `the seed must be a whole number from 0 to ${RANGE - 1}, not ${seed}`);
}

/** One of the seed's independent streams. */
export function randomStream(seed: number, stream: (typeof STREAMS)[number]): Random {
  const generator = xoroshiro128plus(seed);
  // Even the first stream jumps: small seeds all begin alike.
  for (let jumps = STREAMS.indexOf(stream); jumps >= 0; jumps--) generator.jump();
  return (): number => (generator.next() >>> 0) / RANGE;
}

/** A whole number from 0 up to but without `count`. */
export function randomBelow(random: Random, count: number): number {
  return Math.floor(random() * count);
}
