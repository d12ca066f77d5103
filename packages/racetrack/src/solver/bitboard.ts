/**
 * A bitboard has one bit for each cell of a grid, row after row, in words of 32 cells.
 * A step in any direction is then one shift, which 32 cars can take at once.
 */
export type Bitboard = Int32Array;

/** The words of a bitboard that are not empty, each as its index and then its bits, from `start` up to `end`. */
export interface Words {
  readonly pairs: Int32Array;
  readonly start: number;
  readonly end: number;
}

/** Two words, so that a word may be read from any bit up to a word beyond the margin's row. */
const MARGIN_BITS = 64;

/** The 32 cells that begin at `bit`, which need not be the first of a word. */
export function cellsFrom(board: Bitboard, bit: number): number {
  const word = bit >> 5;
  const shift = bit & 31;
  // In two shifts, since a shift by 32 would shift by nothing.
  return (board[word] >>> shift) | ((board[word + 1] << 1) << (31 - shift));
}

/** 1 for an empty word and 0 for any other, without a branch. */
function isZero(bits: number): number {
  return Math.clz32(bits) >> 5;
}

/** How many bits of a word are set. */
function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Where each cell of a grid lies in a bitboard. An empty margin all round stops cars as a wall does. */
export class Layout {
  /** Bits from a cell to the one below it: a row and at least one bit of margin, in whole words. */
  readonly stride: number;
  readonly words: number;
  readonly #origin: number;

  constructor(width: number, height: number) {
    this.stride = 32 * Math.ceil((width + 1) / 32);
    this.#origin = MARGIN_BITS + this.stride;
    this.words = Math.ceil((2 * this.#origin + height * this.stride) / 32);
  }

  bitOf(x: number, y: number): number {
    return this.#origin + y * this.stride + x;
  }

  xOf(bit: number): number {
    return (bit - this.#origin) % this.stride;
  }

  yOf(bit: number): number {
    return Math.floor((bit - this.#origin) / this.stride);
  }
}

/** A bitboard that lists its words that are not empty, so that emptying it costs no more than filling it did. */
export class SparseBoard {
  readonly #board: Bitboard;
  readonly #used: Int32Array;
  #size = 0;

  constructor(words: number) {
    this.#board = new Int32Array(words);
    this.#used = new Int32Array(words + 1);
  }

  /** How many words are not empty. */
  get size(): number {
    return this.#size;
  }

  /** The search spends most of its time here, where a branch would often be mispredicted: so there is none. */
  addAll({ pairs, start, end }: Words): void {
    const board = this.#board;
    const used = this.#used;
    let size = this.#size;
    for (let index = start; index < end; index += 2) {
      const word = pairs[index];
      const before = board[word];
      board[word] = before | pairs[index + 1];
      used[size] = word;
      size += isZero(before);
    }
    this.#size = size;
  }

  #addWord(word: number, bits: number): void {
    const before = this.#board[word];
    this.#board[word] = before | bits;
    this.#used[this.#size] = word;
    this.#size += isZero(before) & ~isZero(bits);
  }

  /** Adds the 32 cells that begin at `bit`. */
  addFrom(bit: number, bits: number): void {
    const shift = bit & 31;
    this.#addWord(bit >> 5, bits << shift);
    this.#addWord((bit >> 5) + 1, (bits >>> 1) >>> (31 - shift));
  }

  /** Empties the board into `pairs` from `start` on, in the form of `Words`, and returns where they end. */
  drainInto(pairs: Int32Array, start: number): number {
    const board = this.#board;
    const used = this.#used;
    const size = this.#size;
    for (let index = 0; index < size; index++) {
      const word = used[index];
      pairs[start + 2 * index] = word;
      pairs[start + 2 * index + 1] = board[word];
      board[word] = 0;
    }
    this.#size = 0;
    return start + 2 * size;
  }
}

/** Takes the cars of `board` out of `pairs`, closes up the words that this empties, and returns the new end. */
export function subtract(pairs: Int32Array, end: number, board: Int32Array, slots: Int32Array): number {
  let kept = 0;
  for (let index = 0; index < end; index += 2) {
    const word = pairs[index];
    const bits = pairs[index + 1] & ~board[slots[word]];
    pairs[kept] = word;
    pairs[kept + 1] = bits;
    kept += 2 - 2 * isZero(bits);
  }
  return kept;
}

/** How many cars there are in a stretch of `Words`. */
export function countCars(pairs: Int32Array, start: number, end: number): number {
  let cars = 0;
  for (let index = start + 1; index < end; index += 2) cars += countBits(pairs[index]);
  return cars;
}
