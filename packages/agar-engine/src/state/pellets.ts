import type { Box } from "../math/geometry.js";
import type { IntList } from "../math/int-list.js";
import { discard } from "../math/preload.js";
import { Tiling } from "../math/tiling.js";

/** So many pellets' places take half a cache line, and at the standard density a cell then overlaps about two tiles. */
const PELLETS_PER_TILE = 4;
/** Narrower tiles would only make a cell look at more of them. */
const NARROWEST_TILE = 16;
/** A tile has room for twice its share and this many more, so that it is hardly ever full. */
const SPARE_SLOTS = 8;

/**
 * The pellets, in a grid that is never rebuilt. Each tile owns a run of slots and keeps its pellets at the start of it,
 * side by side in memory. A pellet is named by its slot, which may change when another leaves the tile.
 */
export class Pellets {
  /** How many are on the board. */
  count = 0;
  readonly tiling: Tiling;
  readonly slotsPerTile: number;
  /** How many pellets each tile holds. */
  readonly filled: Uint32Array;
  /** Rises when a tile gains or loses a pellet, so that whoever has seen a tile can skip it until then. */
  readonly revision: Uint32Array;
  /** 1 for each tile on or beside which a pellet has been put down. `Clearings` reads it and wipes it. */
  readonly sown: Uint8Array;
  readonly id: Uint32Array;
  /** The x and y of each slot, by turns. */
  private readonly places: Float32Array;

  constructor(expected: number, boardSize: number) {
    this.tiling = new Tiling(boardSize, expected / PELLETS_PER_TILE, NARROWEST_TILE);
    const tiles = this.tiling.count;
    this.slotsPerTile = 2 * Math.ceil(expected / tiles) + SPARE_SLOTS;
    this.filled = new Uint32Array(tiles);
    this.revision = new Uint32Array(tiles);
    this.sown = new Uint8Array(tiles);
    this.id = new Uint32Array(tiles * this.slotsPerTile);
    this.places = new Float32Array(2 * this.id.length);
  }

  /** The original must have been made with the same arguments. */
  copyFrom(original: Pellets): void {
    this.count = original.count;
    for (const name of ["filled", "revision", "sown", "id", "places"] as const) this[name].set(original[name]);
  }

  x(pellet: number): number {
    return this.places[2 * pellet];
  }

  y(pellet: number): number {
    return this.places[2 * pellet + 1];
  }

  /** Puts down a pellet, unless its tile is full. */
  tryToPlace(id: number, x: number, y: number): boolean {
    const tile = this.tiling.tileOf(Math.fround(x), Math.fround(y));
    if (this.filled[tile] === this.slotsPerTile) return false;
    this.write(tile * this.slotsPerTile + this.filled[tile]++, id, x, y);
    this.revision[tile]++;
    this.count++;
    this.markSown(tile);
    return true;
  }

  /** Takes a pellet off the board. Its tile's last one takes the slot, so go through a search's pellets backward. */
  lift(pellet: number): void {
    const tile = Math.floor(pellet / this.slotsPerTile);
    const last = tile * this.slotsPerTile + --this.filled[tile];
    this.write(pellet, this.id[last], this.x(last), this.y(last));
    this.revision[tile]++;
    this.count--;
  }

  /** Fills `found` with the pellets whose centre is in the box, in rising order. */
  search({ left, top, right, bottom }: Box, found: IntList): void {
    const { tiling, filled, slotsPerTile, places } = this;
    const firstColumn = tiling.lineOf(left);
    const lastColumn = tiling.lineOf(right);
    let count = 0;
    for (let row = tiling.lineOf(top), lastRow = tiling.lineOf(bottom); row <= lastRow; row++) {
      const items = found.reserve(count + (lastColumn - firstColumn + 1) * slotsPerTile);
      for (let tile = row * tiling.side + firstColumn; tile <= row * tiling.side + lastColumn; tile++) {
        for (let pellet = tile * slotsPerTile, end = pellet + filled[tile]; pellet < end; pellet++) {
          const x = places[2 * pellet];
          const y = places[2 * pellet + 1];
          // A branch here would often be mispredicted. So every pellet is written, and the next overwrites a miss.
          items[count] = pellet;
          count += +(x >= left) & +(x <= right) & +(y >= top) & +(y <= bottom);
        }
      }
    }
    found.length = count;
  }

  /** Brings the places of some tiles' pellets into the cache. */
  preload({ items, length }: IntList): void {
    const { filled, places, slotsPerTile } = this;
    let read = 0;
    for (let index = 0; index < length; index++) read |= filled[items[index]] | places[2 * slotsPerTile * items[index]];
    discard(read);
  }

  /** At the board's side this also marks tiles of the far side, which does no harm. */
  private markSown(tile: number): void {
    const { sown, tiling } = this;
    for (let middle = tile - tiling.side; middle <= tile + tiling.side; middle += tiling.side) {
      const last = Math.min(middle + 1, sown.length - 1);
      for (let beside = Math.max(middle - 1, 0); beside <= last; beside++) sown[beside] = 1;
    }
  }

  private write(pellet: number, id: number, x: number, y: number): void {
    this.id[pellet] = id;
    this.places[2 * pellet] = x;
    this.places[2 * pellet + 1] = y;
  }
}
