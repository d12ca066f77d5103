import type { Lens } from "@arcade/agar-engine/columns";
import { TileWindow } from "../format/format.js";
import type { Writer } from "../format/writer.js";
import type { TileCache } from "./tile-cache.js";

/**
 * Moves the window of tiles that a client holds, for one client after another. A client got all its tiles at one
 * moment, so nothing is kept for each tile.
 */
export class TileEncoder {
  /** The window of the frame that is being written. */
  private readonly next = new TileWindow();

  constructor(
    private readonly lens: Lens,
    private readonly cache: TileCache,
  ) {}

  /** Finds the window over what the lens takes in, and says whether it differs from the client's. */
  aim(held: TileWindow): boolean {
    const { next } = this;
    const { box } = this.lens;
    const { tiling } = this.lens.pellets;
    next.column = tiling.lineOf(box.left);
    next.row = tiling.lineOf(box.top);
    next.columns = tiling.lineOf(box.right) - next.column + 1;
    next.rows = tiling.lineOf(box.bottom) - next.row + 1;
    return (
      next.column !== held.column || next.row !== held.row || next.columns !== held.columns || next.rows !== held.rows
    );
  }

  writeWindow(out: Writer): void {
    const { next } = this;
    out.uint(next.column);
    out.uint(next.row);
    out.uint(next.columns);
    out.uint(next.rows);
  }

  /** Writes the tiles of the window just aimed that are new to the client, or have changed since the moment `seenAt`. */
  writeTiles(out: Writer, held: TileWindow, seenAt: number): void {
    const { next } = this;
    this.cache.write(out, held, next, seenAt);
    held.column = next.column;
    held.row = next.row;
    held.columns = next.columns;
    held.rows = next.rows;
  }
}
