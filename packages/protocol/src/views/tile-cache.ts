import type { Lens } from "@arcade/agar-engine/internal";
import { PELLET_STEPS, TileGrid } from "./format.js";
import { Writer } from "./writer.js";

/** The revision of a tile that a client does not hold. */
export const UNSEEN = -1;

/** One tile's pellets at one revision, encoded. */
export interface EncodedTile {
  readonly revision: number;
  /** Rising. */
  readonly ids: readonly number[];
  /** The whole tile up to `patchStart`, and then the patch that leads here from revision `base`. */
  readonly bytes: Uint8Array;
  readonly patchStart: number;
  readonly base: number;
}

const out = /* @__PURE__ */ new Writer();

/** Encodes each tile of a world once for each change, however many clients see it. */
export class TileCache {
  readonly #pellets: Lens["pellets"];
  readonly #grid: TileGrid;
  readonly #tiles: (EncodedTile | undefined)[];

  constructor({ pellets, world }: Lens) {
    this.#pellets = pellets;
    this.#grid = new TileGrid(world.settings.boardSize, pellets.tiling.side);
    this.#tiles = new Array<EncodedTile | undefined>(pellets.tiling.count).fill(undefined);
  }

  get(tile: number): EncodedTile {
    const cached = this.#tiles[tile];
    if (cached?.revision === this.#pellets.revision[tile]) return cached;
    const encoded = this.#encode(tile, cached);
    this.#tiles[tile] = encoded;
    return encoded;
  }

  #encode(tile: number, before: EncodedTile | undefined): EncodedTile {
    const { id, filled, slotsPerTile, revision } = this.#pellets;
    const slots: number[] = [];
    for (let slot = tile * slotsPerTile, end = slot + filled[tile]; slot < end; slot++) {
      let place = slots.length;
      for (; place > 0 && id[slots[place - 1]] > id[slot]; place--) slots[place] = slots[place - 1];
      slots[place] = slot;
    }
    const ids = slots.map((slot: number) => id[slot]);
    out.clear();
    this.#writePellets(tile, slots, 0);
    const patchStart = out.length;
    if (before) {
      // A new pellet's id is higher than any before it, so those that stay come first.
      let kept = 0;
      for (let index = 0; index < before.ids.length; index++) {
        if (kept < ids.length && before.ids[index] === ids[kept]) kept++;
        else out.uint(index + 1);
      }
      out.uint(0);
      this.#writePellets(tile, slots, kept);
    }
    return { revision: revision[tile], ids, bytes: out.copy(), patchStart, base: before?.revision ?? UNSEEN };
  }

  #writePellets(tile: number, slots: readonly number[], first: number): void {
    const pellets = this.#pellets;
    const grid = this.#grid;
    out.uint(slots.length - first);
    for (let index = first, lastId = 0; index < slots.length; index++) {
      const slot = slots[index];
      const across = Math.round(pellets.x(slot) * PELLET_STEPS) - grid.left(tile);
      const down = Math.round(pellets.y(slot) * PELLET_STEPS) - grid.top(tile);
      out.uint(pellets.id[slot] - lastId);
      out.uint(down * grid.places + across);
      lastId = pellets.id[slot];
    }
  }
}
