import { BODY_CHANGES, MOVED, RESIZED } from "../format/format.js";
import { Writer } from "../format/writer.js";
import { FIELDS, ID, LENGTH_BITS, LONG, MOST_BYTES, type Snapshot, VANISHED, X, Y } from "./snapshot.js";

/** The golden ratio's share of 2^32, which spreads ids that are close together. */
const SPREAD = 0x9e37_79b1 | 0;
/** There are at least 2^this buckets for each body, so that two seldom meet. */
const SPARSENESS = 2;
const FREE = -1;

/** No frame is ever taken from it, so an entry always starts at its first byte. */
const scratch = /* @__PURE__ */ new Writer();

/**
 * Writes the entry of a body that was `before` in `old` and is `after` in `now`, or nothing if it is the same.
 * `unchanged` is how many bodies the entry skips.
 */
export function writeChange(
  out: Writer,
  unchanged: number,
  old: Snapshot,
  before: number,
  now: Snapshot,
  after: number,
): void {
  const dx = now.records[after * FIELDS + X] - old.records[before * FIELDS + X];
  const dy = now.records[after * FIELDS + Y] - old.records[before * FIELDS + Y];
  const growth = now.readSize(after) - old.readSize(before);
  const change = ((dx | dy) !== 0 ? MOVED : 0) | (growth !== 0 ? RESIZED : 0);
  if (change !== 0) out.uint(unchanged * BODY_CHANGES + change);
  if (change & MOVED) out.offset(dx, dy);
  if (change & RESIZED) out.int(growth);
}

/** Works out how the bodies of an older snapshot have changed, once for all the clients who saw it. */
export class Changes {
  /** The newest snapshot's bodies by id: a hash table with open addressing. */
  private buckets = new Int32Array(0);
  private shift = 0;
  private indexedAt = 0;

  /** Brings the `changes` of `old` up to `now`, which is the snapshot of `moment`. */
  update(old: Snapshot, now: Snapshot, moment: number): void {
    if (old.changedUntil === moment) return;
    if (this.indexedAt !== moment) this.index(now);
    this.compare(old, now);
    old.changedUntil = this.indexedAt = moment;
  }

  private index({ records, count }: Snapshot): void {
    const shift = Math.clz32(count) - SPARSENESS;
    // Probing runs past the last bucket instead of wrapping round.
    const length = (1 << (32 - shift)) + count + 1;
    if (this.buckets.length < length) this.buckets = new Int32Array(2 * length);
    const buckets = this.buckets.fill(FREE, 0, length);
    for (let body = 0; body < count; body++) {
      let bucket = Math.imul(records[body * FIELDS + ID], SPREAD) >>> shift;
      while (buckets[bucket] !== FREE) bucket++;
      buckets[bucket] = body;
    }
    this.shift = shift;
  }

  private compare(old: Snapshot, now: Snapshot): void {
    const { records: before, changes, entries } = old;
    const { records: after } = now;
    const buckets = this.buckets;
    for (let body = 0; body < old.count; body++) {
      const id = before[body * FIELDS + ID];
      let bucket = Math.imul(id, SPREAD) >>> this.shift;
      while (buckets[bucket] !== FREE && after[buckets[bucket] * FIELDS + ID] !== id) bucket++;
      const successor = buckets[bucket];
      if (successor === FREE) {
        changes[4 * body] = VANISHED;
        continue;
      }
      scratch.clear();
      writeChange(scratch, 0, old, body, now, successor);
      changes[4 * body] = (successor << LENGTH_BITS) | Math.min(scratch.length, LONG);
      scratch.words.setUint8(MOST_BYTES, 0);
      entries[2 * body + 1] = scratch.words.getFloat64(0, true);
    }
  }
}
