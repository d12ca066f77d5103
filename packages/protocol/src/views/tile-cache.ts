import type { Lens } from "@arcade/agar-engine/internal";
import { END, PELLET_STEPS, TileGrid } from "./format.js";
import { Writer } from "./writer.js";

/** The moment at which a client saw a tile that it does not hold. Real moments count from 1. */
export const UNSEEN = 0;

/** A tile's record starts with three words. Then come its bytes: the whole tile, and a patch if there is room. */
const PATCH_BASE = 0;
const PATCH_START = 1;
const PATCH_END = 2;
const HEADER_WORDS = 3;
const WORD_BYTES = 4;
/** The longest id and place on the largest board. The count of pellets is no longer. */
const PELLET_BYTES = 11;
/** The patch base of a tile that has no patch: later than any moment. */
const NEVER = 0x7fff_ffff;

/** Encodes each tile of a world once for each change, however many clients see it. */
export class TileCache {
  /** The moment at which each tile was last found changed. */
  readonly changedAt: Int32Array;
  readonly #pellets: Lens["pellets"];
  readonly #grid: TileGrid;
  readonly #out = new Writer();
  /** Each tile as it was encoded: the world's revision of it, how many pellets it had, and their ids, rising. */
  readonly #revisions: Uint32Array;
  readonly #counts: Uint32Array;
  readonly #ids: Uint32Array;
  /** The records, all of one length, as words and as bytes. */
  readonly #recordWords: number;
  readonly #words: Int32Array;
  readonly #bytes: Uint8Array;
  /** The slots of the tile that is being encoded, by rising id. */
  readonly #slots: Int32Array;

  constructor({ pellets, world }: Lens) {
    const { tiling, slotsPerTile } = pellets;
    this.#pellets = pellets;
    this.#grid = new TileGrid(world.settings.boardSize, tiling.side);
    this.changedAt = new Int32Array(tiling.count);
    this.#revisions = new Uint32Array(tiling.count);
    this.#counts = new Uint32Array(tiling.count);
    this.#ids = new Uint32Array(tiling.count * slotsPerTile);
    this.#recordWords = HEADER_WORDS + Math.ceil(((slotsPerTile + 1) * PELLET_BYTES) / WORD_BYTES);
    this.#words = new Int32Array(tiling.count * this.#recordWords);
    this.#bytes = new Uint8Array(this.#words.buffer);
    this.#slots = new Int32Array(slotsPerTile);
  }

  /** Encodes the tiles that have changed since the moment before. */
  refresh(moment: number): void {
    const { revision } = this.#pellets;
    const revisions = this.#revisions;
    for (let tile = 0; tile < revision.length; tile++) {
      if (revisions[tile] !== revision[tile]) this.#encode(tile, moment);
    }
  }

  /**
   * Brings a tile up to date for a client who last saw it at `seenAt`, `gap` tiles after the last one written.
   * It writes nothing, and returns false, if the tile is both new to the client and empty.
   */
  write(out: Writer, tile: number, seenAt: number, gap: number): boolean {
    const words = this.#words;
    const record = tile * this.#recordWords;
    const start = (record + HEADER_WORDS) * WORD_BYTES;
    if (seenAt === UNSEEN && this.#bytes[start] === 0) return false;
    const patch = seenAt !== UNSEEN && seenAt >= words[record + PATCH_BASE];
    const patchStart = start + words[record + PATCH_START];
    out.uint(2 * gap + (patch ? 1 : 0));
    out.append(this.#bytes, patch ? patchStart : start, patch ? start + words[record + PATCH_END] : patchStart);
    return true;
  }

  #encode(tile: number, moment: number): void {
    const { id, filled, slotsPerTile, revision } = this.#pellets;
    const out = this.#out;
    const slots = this.#slots;
    const ids = this.#ids;
    const first = tile * slotsPerTile;
    const count = filled[tile];
    for (let sorted = 0; sorted < count; sorted++) {
      let place = sorted;
      for (; place > 0 && id[slots[place - 1]] > id[first + sorted]; place--) slots[place] = slots[place - 1];
      slots[place] = first + sorted;
    }
    out.clear();
    this.#writePellets(tile, 0, count);
    const patchStart = out.length;
    // A new pellet's id is higher than any before it, so those that stay come first.
    let kept = 0;
    for (let index = 0; index < this.#counts[tile]; index++) {
      if (kept < count && ids[first + index] === id[slots[kept]]) kept++;
      else out.uint(index + 1);
    }
    out.uint(END);
    this.#writePellets(tile, kept, count);

    const record = tile * this.#recordWords;
    const fits = out.length <= (this.#recordWords - HEADER_WORDS) * WORD_BYTES;
    out.copyTo(this.#bytes, (record + HEADER_WORDS) * WORD_BYTES, fits ? out.length : patchStart);
    this.#words[record + PATCH_BASE] = fits ? this.changedAt[tile] : NEVER;
    this.#words[record + PATCH_START] = patchStart;
    this.#words[record + PATCH_END] = out.length;
    for (let index = 0; index < count; index++) ids[first + index] = id[slots[index]];
    this.#counts[tile] = count;
    this.#revisions[tile] = revision[tile];
    this.changedAt[tile] = moment;
  }

  #writePellets(tile: number, first: number, end: number): void {
    const pellets = this.#pellets;
    const out = this.#out;
    const left = this.#grid.left(tile);
    const top = this.#grid.top(tile);
    out.uint(end - first);
    for (let index = first, lastId = 0; index < end; index++) {
      const slot = this.#slots[index];
      const across = Math.floor(pellets.x(slot) * PELLET_STEPS + 0.5) - left;
      const down = Math.floor(pellets.y(slot) * PELLET_STEPS + 0.5) - top;
      out.uint(pellets.id[slot] - lastId);
      out.uint(down * this.#grid.places + across);
      lastId = pellets.id[slot];
    }
  }
}
