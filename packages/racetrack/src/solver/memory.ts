import type { Words } from "./bitboard.js";

/** Bytes that a search may take unless told otherwise: with the runtime's own, it stays within 1 GB. */
export const DEFAULT_MEMORY_BUDGET = 800 * 2 ** 20;

/** Numbers in the largest block that is allocated ahead of need (4 MiB), and in the first one. */
const MAX_BLOCK = 2 ** 20;
const FIRST_BLOCK = 2 ** 12;

/** Thrown by a search that would pass its memory budget. */
export class SearchError extends Error {
  override readonly name = "SearchError";
  readonly code = "memory-budget";
}

/** Hands out arrays of zeros until a budget is spent. */
export class Memory {
  readonly #budget: number;
  #spent = 0;
  #block = new Int32Array(FIRST_BLOCK);
  #taken = 0;

  constructor(budget: number) {
    if (!(budget > 0)) throw new RangeError(`memoryBudget must be a number of bytes above 0, not ${budget}`);
    this.#budget = budget;
  }

  /** Counts bytes that are allocated elsewhere. */
  charge(bytes: number): void {
    this.#spent += bytes;
    if (this.#spent <= this.#budget) return;
    const mebibytes = Number((this.#budget / 2 ** 20).toPrecision(4));
    throw new SearchError(
      `the search for a route needs more than its ${mebibytes} MiB of memory: make the track smaller or its road narrower`,
    );
  }

  /** An array of its own. */
  take(length: number): Int32Array {
    this.charge(length * Int32Array.BYTES_PER_ELEMENT);
    return new Int32Array(length);
  }

  /** A stretch of a shared block, which costs far less than an array where there are very many. */
  reserve(length: number): Words {
    this.charge(length * Int32Array.BYTES_PER_ELEMENT);
    if (this.#taken + length > this.#block.length) {
      this.#block = new Int32Array(Math.max(length, Math.min(MAX_BLOCK, 2 * this.#block.length)));
      this.#taken = 0;
    }
    this.#taken += length;
    return { pairs: this.#block, start: this.#taken - length, end: this.#taken };
  }
}
