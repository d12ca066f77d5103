import { CELL, GONE, type Lens, Tiling } from "@arcade/agar-engine/columns";
import { PLACE_STEPS, placeSteps, sizeSteps } from "../format/format.js";
import { FIELDS, ID, KIND, OWNER, RADIUS, SIZE_BASE, SIZE_HIGH, SIZE_LOW, Snapshot, X, Y } from "./snapshot.js";

/** In steps. A body of a greater radius is kept apart, since it would widen every search among the small ones. */
const HUGE_RADIUS = 40 * PLACE_STEPS;
/** In steps. Narrower tiles would only give a camera more rows to read. */
const NARROWEST_TILE = 64 * PLACE_STEPS;

/**
 * Takes the snapshots of a world's bodies and searches the newest. A snapshot is sorted by tile, so that a view reads
 * a few short runs of memory.
 */
export class BodyTable {
  snapshot = new Snapshot(0);
  /** The bodies that the last search found. */
  found = new Int32Array(0);
  /** 1 for each body in `found`. Whoever searches sets them all back to 0, each as it is sent. */
  unsent = new Uint8Array(0);
  /** The snapshot before this one. Unless a client has fallen behind, the next is written over it. */
  private spare = new Snapshot(0);
  /** The board's side, in steps. */
  private readonly side: number;
  private tiling: Tiling;
  /** The first record of each tile, for the small bodies and then for the huge ones, and one more for the end. */
  private starts = new Int32Array(3);
  /** By the world's index of a body: its record or, during a sort, its place in `#starts`. */
  private recordOf = new Int32Array(0);
  /** The greatest radius among the small bodies, and among all. */
  private smallReach = 0;
  private longestReach = 0;

  constructor(private readonly lens: Lens) {
    this.side = placeSteps(lens.world.settings.boardSize);
    this.tiling = new Tiling(this.side, 1, NARROWEST_TILE);
  }

  /** Takes the bodies anew, by a counting sort. */
  refresh(): void {
    if (this.recordOf.length < this.lens.bodies.count) this.grow();
    const { length: room } = this.found;
    const next = this.spare.holders === 0 && this.spare.room === room ? this.spare : new Snapshot(room);
    this.spare = this.snapshot;
    this.snapshot = next;
    this.countByTile();
    this.sumCounts();
    this.fill();
  }

  /** Fills `found` with the bodies that reach into the lens's box and all the cells of a slot, and returns how many. */
  search(slot: number | undefined): number {
    let count = this.gather(0, this.smallReach, 0);
    if (this.longestReach > HUGE_RADIUS) count = this.gather(this.tiling.count, this.longestReach, count);
    return slot !== undefined && this.lens.scattered ? this.addCells(slot, count) : count;
  }

  /** Searches the small bodies or the huge ones, whose tiles begin at `layer` in `#starts`, and returns the new count. */
  private gather(layer: number, reach: number, before: number): number {
    const { found, unsent } = this;
    const { records } = this.snapshot;
    const { box } = this.lens;
    const tiling = this.tiling;
    const starts = this.starts;
    const left = Math.max(box.left * PLACE_STEPS, 0) | 0;
    const top = Math.max(box.top * PLACE_STEPS, 0) | 0;
    const right = Math.min(box.right * PLACE_STEPS, this.side) | 0;
    const bottom = Math.min(box.bottom * PLACE_STEPS, this.side) | 0;
    const first = layer + tiling.lineOf(left - reach);
    const last = layer + tiling.lineOf(right + reach);
    let count = before;
    for (let row = tiling.lineOf(top - reach), lastRow = tiling.lineOf(bottom + reach); row <= lastRow; row++) {
      const end = starts[row * tiling.side + last + 1];
      for (let body = starts[row * tiling.side + first]; body < end; body++) {
        const at = body * FIELDS;
        const x = records[at + X];
        const y = records[at + Y];
        const radius = records[at + RADIUS];
        // Negative if the body is beyond any side. A branch here would often be mispredicted, so every body is
        // written, and the next overwrites a miss.
        const gaps = (x + radius - left) | (right - x + radius) | (y + radius - top) | (bottom - y + radius);
        const hit = ~gaps >>> 31;
        found[count] = body;
        unsent[body] = hit;
        count += hit;
      }
    }
    return count;
  }

  private addCells(slot: number, before: number): number {
    const { found, unsent } = this;
    let count = before;
    for (const cell of this.lens.players.inSlot(slot).cells) {
      const body = this.recordOf[cell];
      if (unsent[body] === 0) found[count++] = body;
      unsent[body] = 1;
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
    const room = 2 * count;
    this.unsent = new Uint8Array(room);
    this.found = new Int32Array(room);
    this.recordOf = new Int32Array(room);
    this.tiling = new Tiling(this.side, count, NARROWEST_TILE);
    this.starts = new Int32Array(2 * this.tiling.count + 1);
  }
}
