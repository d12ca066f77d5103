import type { Lens } from "@arcade/agar-engine/columns";
import { END, PELLET_STEPS, TileGrid, type TileWindow } from "../format/format.js";
import { Writer } from "../format/writer.js";

/** The moment at which a client saw a tile that it does not hold. Real moments count from 1. */
const UNSEEN = 0;

/**
 * A tile's record starts with three words. Then come its bytes: the whole tile, and a patch if there is room. The patch
 * suits a client who saw the tile at the moment `PATCH_BASE` or later.
 */
const PATCH_BASE = 0;
const PATCH_START = 1;
const PATCH_END = 2;
const HEADER_WORDS = 3;
const WORD_BYTES = 4;
/** The longest id and place on the largest board. The count of pellets is no longer. */
const PELLET_BYTES = 11;
/** The patch base of a tile that has no patch: later than any moment. */
const NEVER = 0x7fff_ffff;

/** A tile to be sent: its number on the board and in the window, when the client saw it, and its patch's base. */
const TILE = 0;
const INDEX = 1;
const SEEN_AT = 2;
const BASE = 3;
const STALE_FIELDS = 4;

/** Encodes each tile of a world once for each change, however many clients see it. */
export class TileCache {
  /** The moment at which each tile was last found changed; 0 if it has never had a pellet. */
  private readonly changedAt: Int32Array;
  /** A bit for each tile that changed at the latest moment. It stays in the processor's cache, as `changedAt` cannot. */
  private readonly fresh: Int32Array;
  private moment = 0;
  private readonly pellets: Lens["pellets"];
  private readonly grid: TileGrid;
  private readonly out = new Writer();
  /** Each tile as it was encoded: the world's revision of it, how many pellets it had, and their ids, rising. */
  private readonly revisions: Uint32Array;
  private readonly counts: Uint32Array;
  private readonly ids: Uint32Array;
  /** The records, all of one length, as words and as bytes. */
  private readonly recordWords: number;
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  /** The slots of the tile that is being encoded, by rising id. */
  private readonly slots: Int32Array;
  /** The tiles that the frame being written needs. */
  private readonly stale: Int32Array;

  constructor({ pellets, world }: Lens) {
    const { tiling, slotsPerTile } = pellets;
    this.pellets = pellets;
    this.grid = new TileGrid(world.settings.boardSize, tiling.side);
    this.changedAt = new Int32Array(tiling.count);
    this.fresh = new Int32Array((tiling.count >> 5) + 1);
    this.revisions = new Uint32Array(tiling.count);
    this.counts = new Uint32Array(tiling.count);
    this.ids = new Uint32Array(tiling.count * slotsPerTile);
    this.recordWords = HEADER_WORDS + Math.ceil(((slotsPerTile + 1) * PELLET_BYTES) / WORD_BYTES);
    this.words = new Int32Array(tiling.count * this.recordWords);
    this.bytes = new Uint8Array(this.words.buffer);
    this.slots = new Int32Array(slotsPerTile);
    this.stale = new Int32Array(tiling.count * STALE_FIELDS);
  }

  /** Encodes the tiles that have changed since the moment before. */
  refresh(moment: number): void {
    const { revision } = this.pellets;
    const revisions = this.revisions;
    const fresh = this.fresh.fill(0);
    this.moment = moment;
    for (let tile = 0; tile < revision.length; tile++) {
      if (revisions[tile] === revision[tile]) continue;
      this.encode(tile, moment);
      fresh[tile >> 5] |= 1 << (tile & 31);
    }
  }

  /**
   * Writes the tiles of `next` that differ from those of `held`, which a client got at the moment `seenAt`.
   * It works in passes, so that the processor can fetch all the records from memory at once.
   */
  write(out: Writer, held: TileWindow, next: TileWindow, seenAt: number): void {
    const end = this.listStale(held, next, seenAt);
    const stale = this.stale;
    const words = this.words;
    for (let at = 0; at < end; at += STALE_FIELDS) {
      stale[at + BASE] = words[stale[at + TILE] * this.recordWords + PATCH_BASE];
    }
    for (let at = 0, lastWritten = -1; at < end; at += STALE_FIELDS) {
      const record = stale[at + TILE] * this.recordWords;
      const start = (record + HEADER_WORDS) * WORD_BYTES;
      const isNew = stale[at + SEEN_AT] === UNSEEN;
      if (isNew && this.bytes[start] === 0) continue;
      const patch = !isNew && seenAt >= stale[at + BASE];
      const patchStart = start + words[record + PATCH_START];
      const patchEnd = start + words[record + PATCH_END];
      out.uint(2 * (stale[at + INDEX] - lastWritten) + (patch ? 1 : 0));
      out.append(this.bytes, patch ? patchStart : start, patch ? patchEnd : patchStart);
      lastWritten = stale[at + INDEX];
    }
    out.uint(END);
  }

  /** Fills `#stale`, and returns where it ends. */
  private listStale(held: TileWindow, { column, row, columns, rows }: TileWindow, seenAt: number): number {
    const { side } = this.grid;
    const changedAt = this.changedAt;
    const stale = this.stale;
    const heldColumns = held.columns;
    const keptUp = seenAt >= this.moment - 1;
    let at = 0;
    for (let line = row; line < row + rows; line++) {
      const first = line * side + column;
      const firstHeld = line * side + held.column;
      const endHeld = firstHeld + (line >= held.row && line < held.row + held.rows ? heldColumns : 0);
      for (let tile = first, end = first + columns; tile < end; tile++) {
        if (keptUp && tile >= firstHeld && tile < endHeld) tile = this.findFresh(tile, endHeld);
        if (tile >= end) break;
        const tileSeenAt = tile >= firstHeld && tile < endHeld ? seenAt : UNSEEN;
        if (changedAt[tile] <= tileSeenAt) continue;
        stale[at + TILE] = tile;
        stale[at + INDEX] = (line - row) * columns + tile - first;
        stale[at + SEEN_AT] = tileSeenAt;
        at += STALE_FIELDS;
      }
    }
    return at;
  }

  /** The first tile from `start` on that changed at the latest moment, or `end` if that comes first. */
  private findFresh(start: number, end: number): number {
    for (let tile = start; tile < end; tile = (tile | 31) + 1) {
      const bits = this.fresh[tile >> 5] >> (tile & 31);
      if (bits !== 0) return Math.min(tile + 31 - Math.clz32(bits & -bits), end);
    }
    return end;
  }

  private encode(tile: number, moment: number): void {
    const { id, filled, slotsPerTile, revision } = this.pellets;
    const out = this.out;
    const slots = this.slots;
    const ids = this.ids;
    const first = tile * slotsPerTile;
    const count = filled[tile];
    for (let sorted = 0; sorted < count; sorted++) {
      let place = sorted;
      for (; place > 0 && id[slots[place - 1]] > id[first + sorted]; place--) slots[place] = slots[place - 1];
      slots[place] = first + sorted;
    }
    out.clear();
    this.writePellets(tile, 0, count);
    const patchStart = out.length;
    // A new pellet's id is higher than any before it, so those that stay come first.
    let kept = 0;
    for (let index = 0; index < this.counts[tile]; index++) {
      if (kept < count && ids[first + index] === id[slots[kept]]) kept++;
      else out.uint(index + 1);
    }
    out.uint(END);
    this.writePellets(tile, kept, count);

    const record = tile * this.recordWords;
    const fits = out.length <= (this.recordWords - HEADER_WORDS) * WORD_BYTES;
    out.copyTo(this.bytes, (record + HEADER_WORDS) * WORD_BYTES, fits ? out.length : patchStart);
    this.words[record + PATCH_BASE] = fits ? this.changedAt[tile] : NEVER;
    this.words[record + PATCH_START] = patchStart;
    this.words[record + PATCH_END] = out.length;
    for (let index = 0; index < count; index++) ids[first + index] = id[slots[index]];
    this.counts[tile] = count;
    this.revisions[tile] = revision[tile];
    this.changedAt[tile] = moment;
  }

  private writePellets(tile: number, first: number, end: number): void {
    const pellets = this.pellets;
    const out = this.out;
    const left = this.grid.left(tile);
    const top = this.grid.top(tile);
    out.uint(end - first);
    for (let index = first, lastId = 0; index < end; index++) {
      const slot = this.slots[index];
      const across = Math.floor(pellets.x(slot) * PELLET_STEPS + 0.5) - left;
      const down = Math.floor(pellets.y(slot) * PELLET_STEPS + 0.5) - top;
      out.uint(pellets.id[slot] - lastId);
      out.uint(down * this.grid.places + across);
      lastId = pellets.id[slot];
    }
  }
}
