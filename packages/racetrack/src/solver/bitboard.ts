import type { Memory } from "./memory.js";

/**
 * A bitboard has one bit for each cell of a grid. A word holds a tile of 8 x 4 cells, row after row: cars that have come
 * equally far stand in a band across the road, and fill such a tile far better than they would a row of 32.
 */
export type Bitboard = Int32Array;

/** The words of a bitboard that are not empty, each as its index and then its bits. */
export type Pairs = Int32Array;

export const TILE_WIDTH = 8;
export const TILE_HEIGHT = 4;

/** Repeats a row of 8 bits in all four rows of a tile. */
const EVERY_ROW = 0x01010101;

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

/**
 * Where each cell of a grid lies in a bitboard. A cell's "bit" is 32 times its word, plus its place in the tile.
 * An empty tile all round stops cars as a wall does.
 */
export class Layout {
  /** Words from a tile to the one below it. */
  readonly stride: number;
  readonly words: number;

  constructor(width: number, height: number) {
    this.stride = Math.ceil(width / TILE_WIDTH) + 2;
    this.words = this.stride * (Math.ceil(height / TILE_HEIGHT) + 2);
  }

  /** How many words on, and to which place in that tile, a step leads from a tile's first cell: as a bit. */
  toOffset(dx: number, dy: number): number {
    return (((dy >> 2) * this.stride + (dx >> 3)) << 5) | ((dy & 3) << 3) | (dx & 7);
  }

  toBit(x: number, y: number): number {
    return this.toOffset(x + TILE_WIDTH, y + TILE_HEIGHT);
  }

  toX(bit: number): number {
    return (((bit >> 5) % this.stride) - 1) * TILE_WIDTH + (bit & 7);
  }

  toY(bit: number): number {
    return ((((bit >> 5) / this.stride) | 0) - 1) * TILE_HEIGHT + ((bit >> 3) & 3);
  }

  /** The 8 x 4 cells whose first is `bit`, which need not be the first of a tile. */
  cellsFrom(board: Bitboard, bit: number): number {
    const word = bit >> 5;
    const across = bit & 7;
    const down = bit & 24;
    const near = Math.imul(255 >> across, EVERY_ROW);
    const rows = (left: number): number =>
      ((board[left] >>> across) & near) | ((board[left + 1] << (8 - across)) & ~near);
    // In two shifts, since a shift by 32 would shift by nothing.
    return (rows(word) >>> down) | ((rows(word + this.stride) << 1) << (31 - down));
  }
}

/** A bitboard that lists its words that are not empty, so that emptying it costs no more than filling it did. */
export class SparseBoard {
  private readonly board: Bitboard;
  private readonly used: Int32Array;
  private readonly stride: number;
  /** How many words are not empty. */
  size = 0;

  constructor({ words, stride }: Layout, memory: Memory) {
    this.stride = stride;
    this.board = memory.take(words);
    this.used = memory.take(words + 1);
  }

  /** The search spends most of its time here, where a branch would often be mispredicted: so there is none. */
  addAll(pairs: Pairs, start: number, end: number): void {
    const board = this.board;
    const used = this.used;
    let size = this.size;
    for (let index = start; index < end; index += 2) {
      const word = pairs[index];
      const before = board[word];
      board[word] = before | pairs[index + 1];
      used[size] = word;
      size += isZero(before);
    }
    this.size = size;
  }

  /** Returns the new size. */
  private addWord(word: number, bits: number, size: number): number {
    const before = this.board[word];
    this.board[word] = before | bits;
    this.used[size] = word;
    return size + (isZero(before) & ~isZero(bits));
  }

  /** Adds the 8 x 4 cells whose first is `bit`. They may lie in four tiles. */
  addFrom(bit: number, bits: number): void {
    const word = bit >> 5;
    const across = bit & 7;
    const down = bit & 24;
    const near = Math.imul(255 >> across, EVERY_ROW);
    const left = (bits & near) << across;
    const right = ((bits & ~near) >>> (8 - across)) | 0;
    let size = this.addWord(word, left << down, this.size);
    size = this.addWord(word + 1, right << down, size);
    size = this.addWord(word + this.stride, (left >>> 1) >> (31 - down), size);
    this.size = this.addWord(word + this.stride + 1, (right >>> 1) >> (31 - down), size);
  }

  /** Empties the board into `pairs` from `start` on, and returns where they end. */
  drainInto(pairs: Pairs, start: number): number {
    const board = this.board;
    const used = this.used;
    const size = this.size;
    for (let index = 0; index < size; index++) {
      const word = used[index];
      pairs[start + 2 * index] = word;
      pairs[start + 2 * index + 1] = board[word];
      board[word] = 0;
    }
    this.size = 0;
    return start + 2 * size;
  }
}

/** How many cars these words hold. */
export function countCars(pairs: Pairs): number {
  let cars = 0;
  for (let index = 1; index < pairs.length; index += 2) cars += countBits(pairs[index]);
  return cars;
}
