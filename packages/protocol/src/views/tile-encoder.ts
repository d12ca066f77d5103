import type { Lens } from "@arcade/agar-engine/internal";
import { END, TileWindow } from "./format.js";
import { type TileCache, UNSEEN } from "./tile-cache.js";
import type { Writer } from "./writer.js";

/** Keeps the revision of each tile that one client holds, and writes the tiles that are new to it or have changed. */
export class TileEncoder {
  readonly #cache: TileCache;
  #window = new TileWindow();
  #spareWindow = new TileWindow();
  /** By place in the window. */
  #revisions = new Float64Array(0);
  #spareRevisions = new Float64Array(0);

  constructor(cache: TileCache) {
    this.#cache = cache;
  }

  /** Moves the window over what the lens takes in, and says whether that changed it. */
  moveWindow({ box, pellets: { tiling } }: Lens): boolean {
    const old = this.#window;
    const column = tiling.lineOf(box.left);
    const row = tiling.lineOf(box.top);
    const columns = tiling.lineOf(box.right) - column + 1;
    const rows = tiling.lineOf(box.bottom) - row + 1;
    if (column === old.column && row === old.row && columns === old.columns && rows === old.rows) return false;

    const window = this.#spareWindow;
    window.column = column;
    window.row = row;
    window.columns = columns;
    window.rows = rows;
    const fits = this.#spareRevisions.length >= columns * rows;
    const revisions = fits ? this.#spareRevisions : new Float64Array(2 * columns * rows);
    for (let down = 0, index = 0; down < rows; down++) {
      for (let across = 0; across < columns; across++, index++) {
        const held = old.indexOf(column + across, row + down);
        revisions[index] = held < 0 ? UNSEEN : this.#revisions[held];
      }
    }
    this.#spareWindow = old;
    this.#spareRevisions = this.#revisions;
    this.#window = window;
    this.#revisions = revisions;
    return true;
  }

  writeWindow(out: Writer): void {
    out.uint(this.#window.column);
    out.uint(this.#window.row);
    out.uint(this.#window.columns);
    out.uint(this.#window.rows);
  }

  writeTiles(out: Writer, { pellets: { tiling, revision } }: Lens): void {
    const { column, row, columns, rows } = this.#window;
    const revisions = this.#revisions;
    let lastWritten = -1;
    for (let down = 0, index = 0; down < rows; down++) {
      for (let tile = (row + down) * tiling.side + column, end = tile + columns; tile < end; tile++, index++) {
        const held = revisions[index];
        if (held === revision[tile]) continue;
        revisions[index] = revision[tile];
        const { ids, bytes, patchStart, base } = this.#cache.get(tile);
        if (held === UNSEEN && ids.length === 0) continue;
        const patch = held !== UNSEEN && held === base;
        out.uint(2 * (index - lastWritten) + (patch ? 1 : 0));
        out.append(bytes, patch ? patchStart : 0, patch ? bytes.length : patchStart);
        lastWritten = index;
      }
    }
    out.uint(END);
  }
}
