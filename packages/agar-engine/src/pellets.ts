import type { IntList } from "./int-list.js";
import { Tiling } from "./tiling.js";

/** Ends a tile's chain of pellets. */
export const END = -1;

/** A tile about as wide as a common cell, so that a cell looks at few tiles and few pellets. */
const NARROWEST_TILE = 16;

/** The pellets, in a grid that is never rebuilt: each tile holds a chain that is mended when a pellet comes or goes. */
export class Pellets {
  readonly count: number;
  readonly id: Uint32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly tiling: Tiling;
  /** Each tile's first pellet, and each pellet's follower in its tile. */
  readonly first: Int32Array;
  readonly next: Int32Array;
  /** Rises when a tile gains or loses a pellet, so that whoever has seen a tile can skip it until then. */
  readonly revision: Uint32Array;

  constructor(count: number, boardSize: number) {
    this.count = count;
    this.id = new Uint32Array(count);
    this.x = new Float64Array(count);
    this.y = new Float64Array(count);
    this.next = new Int32Array(count);
    this.tiling = new Tiling(boardSize, count, NARROWEST_TILE);
    this.first = new Int32Array(this.tiling.count).fill(END);
    this.revision = new Uint32Array(this.tiling.count);
  }

  /** Puts down a pellet that is not on the board. */
  place(pellet: number, id: number, x: number, y: number): void {
    const tile = this.tiling.tileOf(x, y);
    this.id[pellet] = id;
    this.x[pellet] = x;
    this.y[pellet] = y;
    this.next[pellet] = this.first[tile];
    this.first[tile] = pellet;
    this.revision[tile]++;
  }

  /** Takes a pellet off the board. Its `next` stays, so a walk along the chain can go on. */
  lift(pellet: number): void {
    const { first, next } = this;
    const tile = this.tiling.tileOf(this.x[pellet], this.y[pellet]);
    this.revision[tile]++;
    if (first[tile] === pellet) {
      first[tile] = next[pellet];
      return;
    }
    let before = first[tile];
    while (next[before] !== pellet) before = next[before];
    next[before] = next[pellet];
  }

  /** Fills `found` with the pellets whose centre is in the box. */
  search(left: number, top: number, right: number, bottom: number, found: IntList): void {
    const { tiling, first, next, x, y } = this;
    const firstColumn = tiling.lineOf(left);
    const lastColumn = tiling.lineOf(right);
    found.clear();
    for (let row = tiling.lineOf(top), lastRow = tiling.lineOf(bottom); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let pellet = first[row * tiling.side + column]; pellet !== END; pellet = next[pellet]) {
          if (x[pellet] >= left && x[pellet] <= right && y[pellet] >= top && y[pellet] <= bottom) found.push(pellet);
        }
      }
    }
  }
}
