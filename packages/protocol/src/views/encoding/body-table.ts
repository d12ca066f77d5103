import { CELL, GONE, type Lens, Tiling } from "@arcade/agar-engine/columns";
import { PLACE_STEPS, placeSteps, sizeSteps } from "../format/format.js";
import { FIELDS, ID, KIND, OWNER, RADIUS, SIZE_BASE, SIZE_HIGH, SIZE_LOW, Snapshot, X, Y } from "./snapshot.js";

/** In steps. A body of a greater radius is kept apart, since it would widen every search among the small ones. */
const HUGE_RADIUS = 40 * PLACE_STEPS;
/** In steps. Narrower tiles would only give a camera more rows to read. */
const NARROWEST_TILE = 64 * PLACE_STEPS;
/** With so many bodies in a row of tiles, it pays to find those that need no test. */
const CROWD = 32;

/**
 * Takes the snapshots of a world's bodies and searches the newest. A snapshot is sorted by tile, so that a view reads
 * a few short runs of memory.
 */
export class BodyTable {
  snapshot = new Snapshot(0);
  /** 1 for each body that the last search found. Whoever searches sets them all back to 0, each as it is sent. */
  unsent = new Uint8Array(0);
  /** The same memory, for skipping four bodies at once. */
  private unsentWords = new Int32Array(0);
  /** No body before this one was found. */
  firstFound = 0;
  /** The snapshot before this one. Unless a client has fallen behind, the next is written over it. */
  private spare = new Snapshot(0);
  /** The board's side, in steps. */
  private readonly side: number;
  private tiling: Tiling;
  /** The first record of each tile, for the small bodies and then for the huge ones, and one more for the end. */
  private starts = new Int32Array(3);
  /** By the world's index of a body: its record or, during a sort, its place in `starts`. */
  private recordOf = new Int32Array(0);
  /** The greatest radius among the small bodies, and among all. */
  private smallReach = 0;
  private longestReach = 0;
  /** The box that is being searched, in steps. */
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  constructor(private readonly lens: Lens) {
    this.side = placeSteps(lens.world.settings.boardSize);
    this.tiling = new Tiling(this.side, 1, NARROWEST_TILE);
  }

  /** Takes the bodies anew, by a counting sort. */
  refresh(): void {
    if (this.recordOf.length < this.lens.bodies.count) this.grow();
    const { length: room } = this.unsent;
    const next = this.spare.holders === 0 && this.spare.room === room ? this.spare : new Snapshot(room);
    this.spare = this.snapshot;
    this.snapshot = next;
    this.countByTile();
    this.sumCounts();
    this.fill();
  }

  /** Marks the bodies that reach into the lens's box and all the cells of a slot, and returns how many they are. */
  search(slot: number | undefined): number {
    const { box } = this.lens;
    this.left = Math.max(box.left * PLACE_STEPS, 0) | 0;
    this.top = Math.max(box.top * PLACE_STEPS, 0) | 0;
    this.right = Math.min(box.right * PLACE_STEPS, this.side) | 0;
    this.bottom = Math.min(box.bottom * PLACE_STEPS, this.side) | 0;
    this.firstFound = this.snapshot.count;
    let count = this.gather(0, this.smallReach);
    if (this.longestReach > HUGE_RADIUS) count += this.gather(this.tiling.count, this.longestReach);
    return slot !== undefined && this.lens.scattered ? count + this.addCells(slot) : count;
  }

  /** Unmarks and returns the first marked body, which must exist and not lie before `start`. */
  takeUnsent(start: number): number {
    const { unsent, unsentWords } = this;
    let word = start >> 2;
    while (unsentWords[word] === 0) word++;
    let body = word << 2;
    while (unsent[body] === 0) body++;
    unsent[body] = 0;
    return body;
  }

  /** Searches the small bodies or the huge ones, whose tiles begin at `layer` in `starts`. */
  private gather(layer: number, reach: number): number {
    const { tiling, starts, left, top, right, bottom } = this;
    const first = layer + tiling.lineOf(left - reach);
    const last = layer + tiling.lineOf(right + reach);
    const firstRow = tiling.lineOf(top - reach);
    this.firstFound = Math.min(this.firstFound, starts[firstRow * tiling.side + first]);
    let count = 0;
    for (let row = firstRow, lastRow = tiling.lineOf(bottom + reach); row <= lastRow; row++) {
      const start = starts[row * tiling.side + first];
      const end = starts[row * tiling.side + last + 1];
      const isCrowded = end - start > CROWD && row > tiling.lineOf(top) && row < tiling.lineOf(bottom);
      count += isCrowded ? this.markCrowd(layer + row * tiling.side, start, end) : this.mark(start, end);
    }
    return count;
  }

  /** In a row between the box's top and bottom, the tiles between its sides are marked unread. */
  private markCrowd(rowTile: number, start: number, end: number): number {
    const { tiling, starts } = this;
    const inner = starts[rowTile + tiling.lineOf(this.left) + 1];
    const innerEnd = Math.max(inner, starts[rowTile + tiling.lineOf(this.right)]);
    this.unsent.fill(1, inner, innerEnd);
    return this.mark(start, inner) + innerEnd - inner + this.mark(innerEnd, end);
  }

  private mark(start: number, end: number): number {
    const { unsent, left, top, right, bottom } = this;
    const { records } = this.snapshot;
    let count = 0;
    for (let body = start; body < end; body++) {
      const at = body * FIELDS;
      const x = records[at + X];
      const y = records[at + Y];
      const radius = records[at + RADIUS];
      // Negative if the body is beyond any side. A branch here would often be mispredicted.
      const gaps = (x + radius - left) | (right - x + radius) | (y + radius - top) | (bottom - y + radius);
      const hit = ~gaps >>> 31;
      unsent[body] = hit;
      count += hit;
    }
    return count;
  }

  private addCells(slot: number): number {
    const { unsent } = this;
    let count = 0;
    for (const cell of this.lens.players.inSlot(slot).cells) {
      const body = this.recordOf[cell];
      count += 1 - unsent[body];
      unsent[body] = 1;
      this.firstFound = Math.min(this.firstFound, body);
    }
    return count;
  }

  private countByTile(): void {
    const { count, kind, x, y, radius } = this.lens.bodies;
    const tiling = this.tiling;
    const starts = this.starts.fill(0);
    for (let body = 0; body < count; body++) {
      if (kind[body] === GONE) continue;
      const layer = tiling.count * (placeSteps(radius[body]) > HUGE_RADIUS ? 1 : 0);
      const tile = layer + tiling.tileOf(placeSteps(x[body]), placeSteps(y[body]));
      this.recordOf[body] = tile;
      starts[tile]++;
    }
  }

  private sumCounts(): void {
    const starts = this.starts;
    for (let tile = 1; tile < starts.length; tile++) starts[tile] += starts[tile - 1];
    this.snapshot.count = starts[starts.length - 1];
  }

  private fill(): void {
    const { count, id, kind, x, y, radius, size, owner, team } = this.lens.bodies;
    const { records } = this.snapshot;
    const starts = this.starts;
    const recordOf = this.recordOf;
    let smallReach = 0;
    let longestReach = 0;
    for (let body = 0; body < count; body++) {
      if (kind[body] === GONE) continue;
      recordOf[body] = --starts[recordOf[body]];
      const at = recordOf[body] * FIELDS;
      const steps = sizeSteps(size[body]);
      const high = Math.floor(steps / SIZE_BASE);
      const reach = placeSteps(radius[body]) | 0;
      records[at + ID] = id[body];
      records[at + X] = placeSteps(x[body]);
      records[at + Y] = placeSteps(y[body]);
      records[at + SIZE_LOW] = steps - high * SIZE_BASE;
      records[at + SIZE_HIGH] = high;
      records[at + KIND] = kind[body];
      records[at + OWNER] = (kind[body] === CELL ? owner : team)[body];
      records[at + RADIUS] = reach;
      if (reach > longestReach) longestReach = reach;
      if (reach > smallReach && reach <= HUGE_RADIUS) smallReach = reach;
    }
    this.smallReach = smallReach;
    this.longestReach = longestReach;
  }

  private grow(): void {
    const { count } = this.lens.bodies;
    const room = 4 * Math.ceil(count / 2);
    this.unsentWords = new Int32Array(room / 4);
    this.unsent = new Uint8Array(this.unsentWords.buffer);
    this.recordOf = new Int32Array(room);
    this.tiling = new Tiling(this.side, count, NARROWEST_TILE);
    this.starts = new Int32Array(2 * this.tiling.count + 1);
  }
}
