import type { Lens } from "@arcade/agar-engine/internal";
import { END, TileWindow } from "./format.js";
import type { Stage } from "./stage.js";
import { UNSEEN } from "./tile-cache.js";
import type { Writer } from "./writer.js";

/** The window of the frame that is being written. Encoding never pauses, so all encoders share it. */
const next = /* @__PURE__ */ new TileWindow();

/** The tiles that one client holds. It got them all at one moment, so nothing is kept for each tile. */
export class TileEncoder extends TileWindow {
  #seenAt = UNSEEN;

  /** Finds the window over what the lens takes in, and says whether it differs from the client's. */
  aim({ box, pellets: { tiling } }: Lens): boolean {
    next.column = tiling.lineOf(box.left);
    next.row = tiling.lineOf(box.top);
    next.columns = tiling.lineOf(box.right) - next.column + 1;
    next.rows = tiling.lineOf(box.bottom) - next.row + 1;
    return (
      next.column !== this.column || next.row !== this.row || next.columns !== this.columns || next.rows !== this.rows
    );
  }

  writeWindow(out: Writer): void {
    out.uint(next.column);
    out.uint(next.row);
    out.uint(next.columns);
    out.uint(next.rows);
  }

  /** Writes the tiles of the window just aimed that are new to the client or have changed. */
  writeTiles(out: Writer, { tiles, moment, lens }: Stage): void {
    const { column, row, columns, rows } = next;
    const { side } = lens.pellets.tiling;
    const { changedAt } = tiles;
    const seenAt = this.#seenAt;
    let lastWritten = -1;
    for (let line = row, index = 0; line < row + rows; line++) {
      const firstHeld = line * side + this.column;
      const endHeld = line >= this.row && line < this.row + this.rows ? firstHeld + this.columns : firstHeld;
      for (let tile = line * side + column, end = tile + columns; tile < end; tile++, index++) {
        const held = tile >= firstHeld && tile < endHeld;
        if (held && changedAt[tile] <= seenAt) continue;
        if (tiles.write(out, tile, held ? seenAt : UNSEEN, index - lastWritten)) lastWritten = index;
      }
    }
    out.uint(END);
    this.column = column;
    this.row = row;
    this.columns = columns;
    this.rows = rows;
    this.#seenAt = moment;
  }
}
