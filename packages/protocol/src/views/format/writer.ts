import { NAME_BYTES } from "./format.js";

const UTF8 = /* @__PURE__ */ new TextEncoder();
const TEXT = /* @__PURE__ */ new Uint8Array(NAME_BYTES);
/** A varint of 53 bits takes this many bytes. */
const LONGEST_NUMBER = 8;
/** The largest varint of two bytes. */
const LARGEST_SHORT = 0x3fff;
/** Up to here a shift can stand in for the slower division. */
const LARGEST_INT32 = 0x7fff_ffff;
/** Frames are cut from slabs, since a buffer for each is slow to make and free. A frame that waits keeps its slab alive. */
const SLAB_BYTES = 8192;
/** A slab has room for so many frames like the last, or each large one would outgrow it and be copied. */
const FRAMES_PER_SLAB = 4;

/**
 * Writes a number up to `LARGEST_SHORT` and returns where it ends. It always fills two bytes, since a branch on the
 * length would often be mispredicted.
 */
function putShort(bytes: Uint8Array, at: number, value: number): number {
  const more = (0x7f - value) >>> 31;
  bytes[at] = value | (more << 7);
  bytes[at + 1] = value >> 7;
  return at + 1 + more;
}

/** Writes the wire's numbers and text, one frame after another. */
export class Writer {
  private slab = new ArrayBuffer(SLAB_BYTES);
  private bytes = new Uint8Array(this.slab);
  /** The slab, for a loop that writes into it by itself. Any write or `reserve` may replace it. */
  words = new DataView(this.slab);
  /** Where in the slab the frame that is being written starts and ends. */
  private start = 0;
  end = 0;
  private lastLength = 0;

  get length(): number {
    return this.end - this.start;
  }

  /** Forgets what has been written and not taken. */
  clear(): void {
    this.end = this.start;
  }

  /** A whole number from 0 to 2^53 - 1. */
  uint(value: number): void {
    if (value > LARGEST_SHORT || this.end + 2 > this.bytes.length) this.longUint(value);
    else this.end = putShort(this.bytes, this.end, value | 0);
  }

  /** A whole number of either sign. */
  int(value: number): void {
    if (Math.abs(value) < 2 ** 30) this.uint((value << 1) ^ (value >> 31));
    else this.longUint(value < 0 ? -2 * value - 1 : 2 * value);
  }

  /** Two `int`s that are differences of places, and so within 30 bits. */
  offset(dx: number, dy: number): void {
    const across = (dx << 1) ^ (dx >> 31);
    const down = (dy << 1) ^ (dy >> 31);
    const bytes = this.bytes;
    if ((across | down) > LARGEST_SHORT || this.end + 4 > bytes.length) {
      this.longUint(across);
      this.longUint(down);
    } else this.end = putShort(bytes, putShort(bytes, this.end, across), down);
  }

  /** Makes room for `more` bytes. The caller puts them into `words` from `end` on, and moves `end` past them. */
  reserve(more: number): void {
    if (this.end + more > this.bytes.length) this.moveOn(more);
  }

  /** Text, cut between characters if it is too long. */
  text(text: string): void {
    const { written } = UTF8.encodeInto(text, TEXT);
    this.uint(written);
    this.append(TEXT, 0, written);
  }

  append(source: Uint8Array, start: number, end: number): void {
    this.reserve(end - start);
    const bytes = this.bytes;
    let at = this.end;
    for (let index = start; index < end; index++) bytes[at++] = source[index];
    this.end = at;
  }

  /** Copies what has been written. */
  copyTo(target: Uint8Array, at: number): void {
    const { bytes, length } = this;
    for (let index = 0, start = this.start; index < length; index++) target[at + index] = bytes[start + index];
  }

  /** Ends the frame, and returns it as bytes that later writes leave alone. */
  take(): Uint8Array<ArrayBuffer> {
    const frame = new Uint8Array(this.slab, this.start, this.length);
    this.lastLength = frame.length;
    this.start = this.end;
    return frame;
  }

  private longUint(value: number): void {
    this.reserve(LONGEST_NUMBER);
    const bytes = this.bytes;
    let end = this.end;
    let high = value;
    for (; high > LARGEST_INT32; high = Math.floor(high / 0x80)) bytes[end++] = (high & 0x7f) | 0x80;
    let rest = high | 0;
    for (; rest > 0x7f; rest >>= 7) bytes[end++] = rest | 0x80;
    bytes[end] = rest;
    this.end = end + 1;
  }

  /** Carries the unfinished frame over to a new slab with room for `more` bytes. */
  private moveOn(more: number): void {
    const unfinished = this.bytes.subarray(this.start, this.end);
    this.slab = new ArrayBuffer(
      Math.max(SLAB_BYTES, FRAMES_PER_SLAB * Math.max(unfinished.length + more, this.lastLength)),
    );
    this.bytes = new Uint8Array(this.slab);
    this.words = new DataView(this.slab);
    this.bytes.set(unfinished);
    this.start = 0;
    this.end = unfinished.length;
  }
}
