/** Bytes that a search may take unless told otherwise: with the runtime's own, it stays within 1 GB. */
export const DEFAULT_MEMORY_BUDGET = 800 * 2 ** 20;

/** What an array takes on the heap, beside its numbers. */
const ARRAY_BYTES = 200;

/** Thrown by a search that would pass its memory budget. */
export class SearchError extends Error {
  override readonly name = "SearchError";
  readonly code = "memory-budget";
}

/** Hands out arrays of zeros until a budget is spent. */
export class Memory {
  private spent = 0;

  constructor(private readonly budget: number) {
    if (!(budget > 0)) throw new RangeError(`memoryBudget must be a number of bytes above 0, not ${budget}`);
  }

  /** Counts bytes that are allocated elsewhere. */
  charge(bytes: number): void {
    this.spent += bytes;
    if (this.spent <= this.budget) return;
    const mebibytes = Number((this.budget / 2 ** 20).toPrecision(4));
    throw new SearchError(
      `the search for a route needs more than its ${mebibytes} MiB of memory: make the track smaller or its road narrower`,
    );
  }

  /** What is left of the budget, for arrays that are soon let go: they do not count here. */
  branch(): Memory {
    const branch = new Memory(this.budget);
    branch.spent = this.spent;
    return branch;
  }

  take(length: number): Int32Array {
    this.charge(ARRAY_BYTES + length * Int32Array.BYTES_PER_ELEMENT);
    return new Int32Array(length);
  }

  takeShort(length: number): Uint16Array {
    this.charge(ARRAY_BYTES + length * Uint16Array.BYTES_PER_ELEMENT);
    return new Uint16Array(length);
  }
}
