/** A body's record is half a cache line of integers. Places, the radius and the size are in the wire's steps. */
export const ID = 0;
export const X = 1;
export const Y = 2;
/** A size may pass 32 bits, so it is kept as `SIZE_HIGH * SIZE_BASE + SIZE_LOW`. */
export const SIZE_LOW = 3;
export const SIZE_HIGH = 4;
export const SIZE_BASE = 2 ** 30;
export const KIND = 5;
/** A cell's player's slot, or thrown food's team. */
export const OWNER = 6;
export const RADIUS = 7;
export const FIELDS = 8;

/**
 * A change is 16 bytes. Its first word has the body's place in the newest snapshot, above the length of its entry in a
 * frame. Its second half has the entry's bytes, to be copied as one double: the last is 0, so that they are no NaN.
 */
export const LENGTH_BITS = 4;
export const LENGTH_MASK = 15;
export const MOST_BYTES = 7;
/** Instead of a length: a body that is as it was, an entry that is too long to be kept, and a body that is no more. */
export const SAME = 0;
export const LONG = 8;
export const VANISHED = 9;

/** The bodies at one moment, rounded once for all clients. A body is named by its place among the records. */
export class Snapshot {
  readonly records: Int32Array;
  count = 0;
  /** How many clients last saw this moment. While there are any, the records stay as they are. */
  holders = 0;
  /** How each body has changed since, and up to which moment: see `Changes`. */
  readonly changes: Int32Array;
  /** The same memory, as doubles. */
  readonly entries: Float64Array;
  changedUntil = 0;

  constructor(room: number) {
    this.records = new Int32Array(room * FIELDS);
    this.entries = new Float64Array(room * 2);
    this.changes = new Int32Array(this.entries.buffer);
  }

  get room(): number {
    return this.records.length / FIELDS;
  }

  readSize(body: number): number {
    return this.records[body * FIELDS + SIZE_HIGH] * SIZE_BASE + this.records[body * FIELDS + SIZE_LOW];
  }
}
