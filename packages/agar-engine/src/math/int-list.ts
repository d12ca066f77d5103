/** A list of integers that keeps its memory when cleared, so that filling it every tick allocates nothing. */
export class IntList {
  items = new Int32Array(64);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items, Int32Array);
    this.items[this.length++] = value;
  }

  /** Makes room for so many items, for a loop that writes them itself. */
  reserve(length: number): Int32Array {
    while (this.items.length < length) this.items = doubled(this.items, Int32Array);
    return this.items;
  }

  clear(): void {
    this.length = 0;
  }
}

/** A copy of a typed array with twice the room. */
export function doubled<Typed extends ArrayLike<number> & { set(values: ArrayLike<number>): void }>(
  array: Typed,
  Type: new (length: number) => Typed,
): Typed {
  const larger = new Type(array.length * 2);
  larger.set(array);
  return larger;
}
