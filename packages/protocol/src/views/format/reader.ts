import { NAME_BYTES } from "./format.js";

/** A binary frame that is no view, or that does not fit the views before it. */
export class ViewError extends Error {
  override readonly name = "ViewError";

  constructor(cause: string) {
    super(`the server sent a broken view: ${cause}`);
  }
}

const UTF8 = /* @__PURE__ */ new TextDecoder();

/** Reads the wire's numbers and text. Whatever is wrong with them throws a `ViewError`. */
export class Reader {
  private offset = 0;

  constructor(private readonly bytes: Uint8Array) {}

  /** How many bytes are unread. */
  get left(): number {
    return this.bytes.length - this.offset;
  }

  uint(): number {
    let value = 0;
    for (let weight = 1; weight <= Number.MAX_SAFE_INTEGER; weight *= 0x80) {
      if (this.left === 0) throw new ViewError("it ends too soon");
      const byte = this.bytes[this.offset++];
      value += (byte & 0x7f) * weight;
      if (byte < 0x80 && value <= Number.MAX_SAFE_INTEGER) return value;
    }
    throw new ViewError("a number has more than 53 bits");
  }

  int(): number {
    const value = this.uint();
    return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
  }

  /** A number that may not be over `most`. */
  upTo(most: number, what: string): number {
    const value = this.uint();
    if (value > most) throw new ViewError(`${what} is ${value}, and may be at most ${most}`);
    return value;
  }

  text(): string {
    const length = this.upTo(NAME_BYTES, "a name's length");
    if (length > this.left) throw new ViewError("it ends too soon");
    this.offset += length;
    return UTF8.decode(this.bytes.subarray(this.offset - length, this.offset));
  }
}
