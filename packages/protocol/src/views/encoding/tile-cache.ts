import { discard, IntList, type Lens } from "@arcade/agar-engine/columns";
import { END, PELLET_STEPS, TileGrid, type TileWindow } from "../format/format.js";
import { Writer } from "../format/writer.js";

/**
 * A tile's record starts with four words. Then come its bytes: the whole tile, and a patch that suits a client who saw
 * the tile at the moment `PATCH_BASE` or later. `CHANGED_AT` is 0 for a tile that has never had a pellet.
 */
const CHANGED_AT = 0;
const PATCH_BASE = 1;
const PATCH_START = 2;
const PATCH_END = 3;
const HEADER_WORDS = 4;
const WORD_BYTES = 4;
/** Room for about nine pellets, which is twice a tile's share. */
const RECORD_BYTES = 64;
const RECORD_WORDS = HEADER_WORDS + RECORD_BYTES / WORD_BYTES;
/** Changed tiles that are preloaded together. */
const BATCH = 64;

/** Encodes each tile of a world once for each change, however many clients see it. */
export class TileCache {
  /** A bit for each tile that changed at the latest moment, so that a client who keeps up need not look at each. */
  private readonly fresh: Int32Array;
  private moment = 0;
  private readonly pellets: Lens["pellets"];
  private readonly grid: TileGrid;
  private readonly out = new Writer();
  /** Each tile as it was encoded: the world's revision of it, how many pellets it had, and their ids, rising. */
  private readonly revisions: Uint32Array;
  private readonly counts: Uint32Array;
  private readonly ids: Uint32Array;
  /** The records, as words and as bytes. */
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  /** The bytes of the tiles that outgrow their records. */
  private readonly long = new Map<number, Uint8Array>();
  private readonly changed = new IntList();
  /** The slots of the tile that is being encoded, by rising id. */
  private readonly slots: Int32Array;

  constructor({ pellets, world }: Lens) {
    const { tiling, slotsPerTile } = pellets;
    this.pellets = pellets;
    this.grid = new TileGrid(world.settings.boardSize, tiling.side);
    this.fresh = new Int32Array((tiling.count >> 5) + 1);
    this.revisions = new Uint32Array(tiling.count);
    this.counts = new Uint32Array(tiling.count);
    this.ids = new Uint32Array(tiling.count * slotsPerTile);
    this.words = new Int32Array(tiling.count * RECORD_WORDS);
    this.bytes = new Uint8Array(this.words.buffer);
    this.slots = new Int32Array(slotsPerTile);
  }

  /** Encodes the tiles that have changed since the moment before. */
  refresh(moment: number): void {
    const { revision } = this.pellets;
    const { revisions, changed } = this;
    this.fresh.fill(0);
    this.moment = moment;
    for (let tile = 0; tile < revision.length; tile++) {
      if (revisions[tile] === revision[tile]) continue;
      changed.push(tile);
      if (changed.length === BATCH) this.encodeChanged();
    }
    this.encodeChanged();
  }

  /** Writes the tiles of `next` that differ from those of `held`, which a client got at the moment `seenAt`. */
  write(out: Writer, held: TileWindow, { column, row, columns, rows }: TileWindow, seenAt: number): void {
    const { side } = this.grid;
    const { words } = this;
    const keptUp = seenAt >= this.moment - 1;
    let lastWritten = -1;
    for (let line = row; line < row + rows; line++) {
      const first = line * side + column;
      const firstHeld = line * side + held.column;
      const endHeld = firstHeld + (line >= held.row && line < held.row + held.rows ? held.columns : 0);
      for (let tile = first, end = first + columns; tile < end; tile++) {
        if (keptUp && tile >= firstHeld && tile < endHeld) tile = this.findFresh(tile, endHeld);
        if (tile >= end) break;
        const record = tile * RECORD_WORDS;
        const isHeld = tile >= firstHeld && tile < endHeld;
        if (isHeld ? words[record + CHANGED_AT] <= seenAt : this.isEmpty(tile)) continue;
        const index = (line - row) * columns + tile - first;
        const patch = isHeld && seenAt >= words[record + PATCH_BASE];
        out.uint(2 * (index - lastWritten) + (patch ? 1 : 0));
        this.copyTile(out, tile, patch);
        lastWritten = index;
      }
    }
    out.uint(END);
  }

  /** An empty tile's bytes are its count alone. */
  private isEmpty(tile: number): boolean {
    return this.words[tile * RECORD_WORDS + PATCH_START] <= 1;
  }

  private copyTile(out: Writer, tile: number, patch: boolean): void {
    const record = tile * RECORD_WORDS;
    const patchStart = this.words[record + PATCH_START];
    const patchEnd = this.words[record + PATCH_END];
    const long = patchEnd > RECORD_BYTES ? this.long.get(tile) : undefined;
    const start = long ? 0 : (record + HEADER_WORDS) * WORD_BYTES;
    out.append(long ?? this.bytes, start + (patch ? patchStart : 0), start + (patch ? patchEnd : patchStart));
  }

  /** The first tile from `start` on that changed at the latest moment, or `end` if that comes first. */
  private findFresh(start: number, end: number): number {
    for (let tile = start; tile < end; tile = (tile | 31) + 1) {
      const bits = this.fresh[tile >> 5] >> (tile & 31);
      if (bits !== 0) return Math.min(tile + 31 - Math.clz32(bits & -bits), end);
    }
    return end;
  }

  /** Preloads the tiles in `changed`, encodes them, and empties it. */
  private encodeChanged(): void {
    const { items, length } = this.changed;
    const { id, slotsPerTile } = this.pellets;
    const { ids, counts, words } = this;
    this.pellets.preload(this.changed);
    let read = 0;
    for (let index = 0; index < length; index++) {
      const tile = items[index];
      read |= id[tile * slotsPerTile] | ids[tile * slotsPerTile] | counts[tile] | words[tile * RECORD_WORDS];
    }
    discard(read);
    for (let index = 0; index < length; index++) this.encode(items[index]);
    this.changed.clear();
  }

  private encode(tile: number): void {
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

    const record = tile * RECORD_WORDS;
    this.words[record + PATCH_BASE] = this.words[record + CHANGED_AT];
    this.words[record + CHANGED_AT] = this.moment;
    this.words[record + PATCH_START] = patchStart;
    this.words[record + PATCH_END] = out.length;
    if (out.length > RECORD_BYTES) this.long.set(tile, out.take().slice());
    else out.copyTo(this.bytes, (record + HEADER_WORDS) * WORD_BYTES);
    for (let index = 0; index < count; index++) ids[first + index] = id[slots[index]];
    this.counts[tile] = count;
    this.revisions[tile] = revision[tile];
    this.fresh[tile >> 5] |= 1 << (tile & 31);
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
