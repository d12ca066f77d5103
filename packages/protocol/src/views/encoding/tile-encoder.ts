import type { Lens } from "@arcade/agar-engine/columns";
import { TileWindow } from "../format/format.js";
import type { Writer } from "../format/writer.js";
import type { TileCache } from "./tile-cache.js";

/** The window of the frame that is being written. Encoding never pauses, so all encoders share it. */
const next = /* @__PURE__ */ new TileWindow();

/** The tiles that one client holds. It got them all at one moment, so nothing is kept for each tile. */
export class TileEncoder extends TileWindow {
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

  /** Writes the tiles of the window just aimed that are new to the client, or have changed since the moment `seenAt`. */
  writeTiles(out: Writer, cache: TileCache, seenAt: number): void {
    cache.write(out, this, next, seenAt);
    this.column = next.column;
    this.row = next.row;
    this.columns = next.columns;
    this.rows = next.rows;
  }
}
