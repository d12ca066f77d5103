import { IntList } from "./int-list.js";

/** Sorts distinct indexes without comparing them: it sets a bit for each, and reads the bits back in order. */
export class IndexSorter {
  /** All 0 between two sorts. */
  private readonly bits = new IntList();

  /** Every item of the list must be less than `limit`. */
  sort({ items, length }: IntList, limit: number): void {
    const bits = this.bits.reserve((limit >> 5) + 1);
    for (let index = 0; index < length; index++) bits[items[index] >> 5] |= 1 << (items[index] & 31);
    for (let word = 0, index = 0; index < length; word++) {
      for (let rest = bits[word]; rest !== 0; rest &= rest - 1) {
        items[index++] = 32 * word + 31 - Math.clz32(rest & -rest);
      }
      bits[word] = 0;
    }
  }
}
