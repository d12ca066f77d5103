import { NAME_BYTES } from "./format.js";

const UTF8 = /* @__PURE__ */ new TextEncoder();
/** A varint of 53 bits takes this many bytes. */
const LONGEST_NUMBER = 8;
/** Up to here a shift can stand in for the slower division. */
const LARGEST_INT32 = 0x7fff_ffff;

/** Writes the wire's numbers and text into a buffer that is used again and again. */
export class Writer {
  #bytes = new Uint8Array(1024);
  #length = 0;

  clear(): void {
    this.#length = 0;
  }

  /** A whole number from 0 to 2^53 - 1. */
  uint(value: number): void {
    if (this.#length + LONGEST_NUMBER > this.#bytes.length) this.#grow(LONGEST_NUMBER);
    const bytes = this.#bytes;
    let length = this.#length;
    let high = value;
    for (; high > LARGEST_INT32; high = Math.floor(high / 0x80)) bytes[length++] = (high & 0x7f) | 0x80;
    let rest = high | 0;
    for (; rest > 0x7f; rest >>= 7) bytes[length++] = rest | 0x80;
    bytes[length] = rest;
    this.#length = length + 1;
  }

  /** A whole number of either sign. */
  int(value: number): void {
    if (Math.abs(value) < 2 ** 30) this.uint((value << 1) ^ (value >> 31));
    else this.uint(value < 0 ? -2 * value - 1 : 2 * value);
  }

  /** Text, cut between characters if it is too long. */
  text(text: string): void {
    const { written } = UTF8.encodeInto(text, TEXT);
    this.uint(written);
    this.append(TEXT, 0, written);
  }

  append(source: ArrayLike<number>, start: number, end: number): void {
    if (this.#length + end - start > this.#bytes.length) this.#grow(end - start);
    for (let index = start; index < end; index++) this.#bytes[this.#length++] = source[index];
  }

  get length(): number {
    return this.#length;
  }

  /** What has been written, as bytes that later writes leave alone. */
  copy(): Uint8Array<ArrayBuffer> {
    return this.#bytes.slice(0, this.#length);
  }

  #grow(more: number): void {
    const larger = new Uint8Array(2 * (this.#length + more));
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}

const TEXT = /* @__PURE__ */ new Uint8Array(NAME_BYTES);
