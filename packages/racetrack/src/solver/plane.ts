import { type Pairs, SparseBoard } from "./bitboard.js";
import { Departures } from "./departures.js";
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
  readonly departures: Departures;
  private readonly memory: Memory;
  /** The frontier that the move is building. */
  private box: VelocityBox;
  private starts: Int32Array = NOTHING;
  private pairs: Pairs = NOTHING;
  private end = 0;

  constructor({ crossings, crossed }: Standing, box: VelocityBox, terrain: Terrain, memory: Memory) {
    this.crossings = crossings | 0;
    this.crossed = crossed;
    this.landed = new SparseBoard(terrain.layout, memory);
    this.frontier = new Frontier(this, { left: 0, top: 0, columns: 0, rows: 0 }, NOTHING, NOTHING);
    this.departures = new Departures(terrain, memory);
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

  private copyOfPairs(length: number): Pairs {
    const copy = this.memory.take(length);
    copy.set(this.pairs.subarray(0, this.end));
    return copy;
  }
}
