import { type BodyTable, ID } from "./body-table.js";

/** What `take` returns for a body that was not found, and leaves in `found` for one that it has handed out. */
export const NONE = -1;

/** The golden ratio's share of 2^32, which spreads ids that are close together. */
const SPREAD = 0x9e37_79b1 | 0;
/** There are at least 2^this buckets for each body, so that two seldom meet. */
const SPARSENESS = 3;

/** Looks up the bodies of one search by id, so that matching them to a client's list needs no sort. */
export class FoundIndex {
  readonly #table: BodyTable;
  /** A hash table with open addressing. A bucket is an id, or 0 if it is free, and a place in the table's `found`. */
  #ids = new Int32Array(0);
  #places = new Int32Array(0);
  #shift = 0;

  constructor(table: BodyTable) {
    this.#table = table;
  }

  /** Takes in the first `count` of the table's `found`. */
  build(count: number): void {
    const { records, found } = this.#table;
    const shift = Math.clz32(count) - SPARSENESS;
    // Probing runs past the last bucket instead of wrapping round.
    const buckets = (1 << (32 - shift)) + count + 1;
    if (this.#ids.length < buckets) {
      this.#ids = new Int32Array(2 * buckets);
      this.#places = new Int32Array(2 * buckets);
    }
    const ids = this.#ids.fill(0, 0, buckets);
    const places = this.#places;
    this.#shift = shift;
    for (let place = 0; place < count; place++) {
      const id = records[found[place] + ID];
      let bucket = Math.imul(id, SPREAD) >>> shift;
      while (ids[bucket] !== 0) bucket++;
      ids[bucket] = id;
      places[bucket] = place;
    }
  }

  /** The record of the body with this id, which is struck from `found`. */
  take(id: number): number {
    const ids = this.#ids;
    let bucket = Math.imul(id, SPREAD) >>> this.#shift;
    for (; ids[bucket] !== id; bucket++) if (ids[bucket] === 0) return NONE;
    const { found } = this.#table;
    const record = found[this.#places[bucket]];
    found[this.#places[bucket]] = NONE;
    return record;
  }
}
