import { type Pairs, SparseBoard } from "./bitboard.js";
import { Frontier, type Standing, type VelocityBox } from "./frontier.js";
import type { Memory } from "./memory.js";
import type { Terrain } from "./terrain.js";

const NOTHING = new Int32Array(0);

/** All that a search knows of the states with one standing. */
export class Plane implements Standing {
  readonly crossings: number;
  readonly crossed: number;
  /** Where the cars that are now being moved come down. */
  readonly landed: SparseBoard;
  /** The states from which the move that is being searched sets off. */
  frontier: Frontier;
  /**
   * For each vy, the cells from which a car has set off so far: by slot, and within a slot by vx.
   * Neighbouring velocities are searched in turn and visit much the same tiles, so they share cache lines.
   */
  private readonly launched: Int32Array[];
  /** Where each tile's slot begins. It gets one when a car first leaves it; the first slot stays empty, for the rest. */
  private readonly slots: Int32Array;
  private readonly slotLength: number;
  private slotsTaken = 0;
  private readonly maxVx: number;
  private readonly maxVy: number;
  private readonly tiles: number;
  private readonly memory: Memory;
  /** The frontier that the move is building. */
  private box: VelocityBox;
  private starts: Int32Array = NOTHING;
  private pairs: Pairs = NOTHING;
  private end = 0;

  constructor({ crossings, crossed }: Standing, box: VelocityBox, terrain: Terrain, memory: Memory) {
    const { speedLimit } = terrain;
    this.crossings = crossings | 0;
    this.crossed = crossed;
    this.landed = new SparseBoard(terrain.layout, memory);
    this.frontier = new Frontier(this, { left: 0, top: 0, columns: 0, rows: 0 }, NOTHING, NOTHING);
    this.maxVx = speedLimit.x | 0;
    this.maxVy = speedLimit.y | 0;
    this.slotLength = 2 * this.maxVx + 1;
    this.launched = Array.from({ length: 2 * speedLimit.y + 1 }, () => NOTHING);
    this.slots = memory.take(terrain.layout.words);
    this.tiles = terrain.tiles;
    this.memory = memory;
    this.box = box;
    this.beginMove(box);
  }

  beginMove(box: VelocityBox): void {
    this.box = box;
    this.starts = this.memory.take(box.columns * box.rows + 1);
    this.end = 0;
  }

  /** Makes the cars that have landed the squad of the box's velocity with this index. */
  endSquad(index: number): void {
    if (this.landed.size > 0) {
      const needed = this.end + 2 * this.landed.size;
      if (needed > this.pairs.length) this.pairs = this.copyOfPairs(2 * needed);
      this.end = this.landed.drainInto(this.pairs, this.end);
    }
    this.starts[index + 1] = this.end;
  }

  endMove(): Frontier {
    this.frontier = new Frontier(this, this.box, this.starts, this.copyOfPairs(this.end));
    return this.frontier;
  }

  /** Takes out of `pairs` the cars whose cell this plane has already left with this velocity. */
  dropLaunched(pairs: Pairs, end: number, vx: number, vy: number): void {
    const launched = this.launchedWith(vy);
    const slots = this.slots;
    const column = vx + this.maxVx;
    for (let index = 0; index < end; index += 2) pairs[index + 1] &= ~launched[slots[pairs[index]] + column];
  }

  /** Notes that these cars leave their cells with this velocity. */
  launch(pairs: Pairs, end: number, vx: number, vy: number): void {
    const launched = this.launchedWith(vy);
    const slots = this.slots;
    const column = vx + this.maxVx;
    for (let index = 0; index < end; index += 2) {
      const word = pairs[index];
      if (slots[word] === 0) slots[word] = ++this.slotsTaken * this.slotLength;
      launched[slots[word] + column] |= pairs[index + 1];
    }
  }

  private launchedWith(vy: number): Int32Array {
    const row = vy + this.maxVy;
    if (this.launched[row] === NOTHING) this.launched[row] = this.memory.take((this.tiles + 1) * this.slotLength);
    return this.launched[row];
  }

  private copyOfPairs(length: number): Pairs {
    const copy = this.memory.take(length);
    copy.set(this.pairs.subarray(0, this.end));
    return copy;
  }
}
