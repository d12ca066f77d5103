/**
 * A bitboard has one bit for each cell of a grid, row after row, in words of 32 cells.
 * A step in any direction is then one shift, which 32 cars can take at once.
 */
export type Bitboard = Int32Array;

/** Two words, so that a word may be read from any bit up to a word beyond the margin's row. */
const MARGIN_BITS = 64;

/** The 32 cells that begin at `bit`, which need not be the first of a word. */
export function cellsFrom(board: Bitboard, bit: number): number {
  const word = bit >> 5;
  const shift = bit & 31;
  // In two shifts, since a shift by 32 would shift by nothing.
  return (board[word] >>> shift) | ((board[word + 1] << 1) << (31 - shift));
}

/** How many bits of a word are set. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Where each cell of a grid lies in a bitboard. An empty margin all round stops cars as a wall does. */
export class Layout {
  /** Bits from a cell to the one below it: a row, and one bit of margin. */
  readonly stride: number;
  readonly words: number;
  readonly #origin: number;

  constructor(width: number, height: number) {
    this.stride = width + 1;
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
    this.#used = new Int32Array(words);
  }

  /** How many words are not empty. */
  get size(): number {
    return this.#size;
  }

  addWord(word: number, bits: number): void {
    if (bits === 0) return;
    if (this.#board[word] === 0) this.#used[this.#size++] = word;
    this.#board[word] |= bits;
  }

  /** Adds the 32 cells that begin at `bit`. */
  addFrom(bit: number, bits: number): void {
    const shift = bit & 31;
    this.addWord(bit >> 5, bits << shift);
    this.addWord((bit >> 5) + 1, (bits >>> 1) >>> (31 - shift));
  }

  /** Empties the board into `pairs`, as a word's index and then its bits, and returns how many numbers that makes. */
  drainInto(pairs: Int32Array): number {
    const size = this.#size;
    for (let index = 0; index < size; index++) {
      const word = this.#used[index];
      pairs[2 * index] = word;
      pairs[2 * index + 1] = this.#board[word];
      this.#board[word] = 0;
    }
    this.#size = 0;
    return 2 * size;
  }
}
