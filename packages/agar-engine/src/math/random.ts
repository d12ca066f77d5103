import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { JumpableRandomGenerator } from "pure-rand/types/JumpableRandomGenerator";
import { SettingsError } from "../settings/settings.js";
import { type Point, vectorLength } from "./geometry.js";

/** Seeded random numbers. The streams of one seed do not overlap; the world draws from stream 0. */
export class Random {
  private readonly generator: JumpableRandomGenerator;

  /** Starts from a seed, or goes on as another would. */
  constructor(seed: number | Random, stream = 0) {
    if (seed instanceof Random) {
      this.generator = seed.generator.clone();
      return;
    }
    if (!Number.isSafeInteger(seed)) {
      throw new SettingsError(
        `seed must be a whole number, not ${typeof seed === "string" ? `"${seed}"` : String(seed)}`,
      );
    }
    this.generator = xoroshiro128plusFromState([-1, ~seed, seed | 0, Math.floor(seed / 0x1_0000_0000) | 0]);
    // Without a first jump, small seeds all draw alike.
    for (let jumps = 0; jumps <= stream; jumps++) this.generator.jump();
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    return uniformFloat64(this.generator);
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** A vector of length 1. It is drawn from a disc, because engines round `sin` and `cos` differently. */
  direction(): Point {
    for (;;) {
      const x = this.between(-1, 1);
      const y = this.between(-1, 1);
      const length = vectorLength(x, y);
      if (length > 0.01 && length <= 1) return { x: x / length, y: y / length };
    }
  }

  get state(): readonly number[] {
    return this.generator.getState();
  }
}
