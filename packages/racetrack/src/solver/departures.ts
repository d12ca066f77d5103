import type { Pairs } from "./bitboard.js";
import type { Memory } from "./memory.js";
import type { Terrain } from "./terrain.js";

/** Neighbouring velocities are searched in turn and visit much the same tiles. So 8 x 8 of them share a block. */
const SIDE_BITS = 3;
const SIDE = 1 << SIDE_BITS;
const SLOT_LENGTH = SIDE * SIDE;

/** A tile gets a slot when a car first leaves it, so little of the memory is touched. The first slot stays empty. */
interface Block {
  /** For each word, where its slot begins in `cells`. */
  readonly slots: Int32Array;
  readonly cells: Int32Array;
  end: number;
}

const placeInSlot = (vx: number, vy: number): number => ((vy & (SIDE - 1)) << SIDE_BITS) | (vx & (SIDE - 1));

/** For each velocity, the cells from which a car has set off with it. */
export class Departures {
  private readonly blocks: (Block | undefined)[] = [];
  /** How many blocks lie on each side of no velocity. */
  private readonly reach: number;

  constructor(
    private readonly terrain: Terrain,
    private readonly memory: Memory,
  ) {
    this.reach = (Math.max(terrain.speedLimit.x, terrain.speedLimit.y) >> SIDE_BITS) + 1;
  }

  /** Takes out of `pairs` the cars whose cell has been left with this velocity. */
  drop(pairs: Pairs, end: number, vx: number, vy: number): void {
    const block = this.blocks[this.findBlock(vx, vy)];
    if (!block) return;
    const { slots, cells } = block;
    const place = placeInSlot(vx, vy);
    for (let index = 0; index < end; index += 2) pairs[index + 1] &= ~cells[slots[pairs[index]] + place];
  }

  /** Drops those cars too, and notes that the others set off. Closes up the empty words, and returns the new end. */
  add(pairs: Pairs, end: number, vx: number, vy: number): number {
    if (end === 0) return 0;
    const block = this.blocks[this.findBlock(vx, vy)] ?? this.addBlock(vx, vy);
    const { slots, cells } = block;
    const place = placeInSlot(vx, vy);
    let kept = 0;
    for (let index = 0; index < end; index += 2) {
      const word = pairs[index];
      const before = cells[slots[word] + place];
      const fresh = pairs[index + 1] & ~before;
      if (fresh === 0) continue;
      if (slots[word] === 0) slots[word] = block.end += SLOT_LENGTH;
      cells[slots[word] + place] = before | fresh;
      pairs[kept++] = word;
      pairs[kept++] = fresh;
    }
    return kept;
  }

  private findBlock(vx: number, vy: number): number {
    return ((vy >> SIDE_BITS) + this.reach) * 2 * this.reach + (vx >> SIDE_BITS) + this.reach;
  }

  private addBlock(vx: number, vy: number): Block {
    const { memory, terrain } = this;
    const slots = memory.take(terrain.layout.words);
    const block = { slots, cells: memory.take((terrain.tiles + 1) * SLOT_LENGTH), end: 0 };
    this.blocks[this.findBlock(vx, vy)] = block;
    return block;
  }
}
