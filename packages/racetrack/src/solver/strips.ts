import { crossing } from "../rules/landing.js";
import { Cell, type Grid } from "../rules/track.js";
import { type Layout, TILE_HEIGHT, TILE_WIDTH } from "./bitboard.js";

type Axis = "x" | "y";

/** Cells of one kind in a line across an axis: for x, a piece of a column from wall to wall. */
interface Strip {
  readonly id: number;
  readonly kind: number;
  /** Its first and its last cell, across the axis. */
  readonly first: number;
  readonly last: number;
}

/** Sets of strips. The first is empty, and each other is an earlier one, its `rest`, with one more `strip`. */
export interface Groups {
  readonly rest: readonly number[];
  readonly strip: readonly number[];
}

/** A grid's cells that are no wall, cut into strips. */
export class Strips {
  /** The strips at each place on the axis. */
  readonly lines: Strip[][] = [];
  count = 0;

  constructor(
    { width, height, cells }: Grid,
    readonly axis: Axis,
  ) {
    const [places, length, ahead, across] = axis === "x" ? [width, height, 1, width] : [height, width, width, 1];
    for (let place = 0; place < places; place++) this.cutLine(cells, place * ahead, across, length);
  }

  private cutLine(cells: Uint8Array, start: number, across: number, length: number): void {
    const line: Strip[] = [];
    for (let first = 0, last = 0; first < length; first = ++last) {
      const kind = cells[start + first * across];
      while (last + 1 < length && cells[start + (last + 1) * across] === kind) last++;
      if (kind !== Cell.Wall) line.push({ id: this.count++, kind, first, last });
    }
    this.lines.push(line);
  }

  /** Tells of each step from strip to strip that goes so far along the axis, and what it adds to a car's crossings. */
  forEachStep(ahead: number, visit: (from: number, to: number, crossings: number) => void): void {
    for (const [place, line] of this.lines.entries()) {
      for (const from of line) {
        for (const to of this.lines[place + ahead] ?? []) {
          let best = -Infinity;
          for (let across = -1; across <= 1; across++) {
            if (from.first + across > to.last || from.last + across < to.first) continue;
            const [dx, dy] = this.axis === "x" ? [ahead, across] : [across, ahead];
            best = Math.max(best, crossing(from.kind, to.kind, dx, dy));
          }
          if (best > -Infinity) visit(from.id, to.id, best);
        }
      }
    }
  }

  /** Puts tiles that hold the same strips into one group. Notes the group of each word, and returns the groups. */
  groupTiles(layout: Layout, groupOf: Int32Array): Groups {
    const tileLength = this.axis === "x" ? TILE_HEIGHT : TILE_WIDTH;
    const groups = { rest: [0], strip: [0] };
    for (const [place, line] of this.lines.entries()) {
      for (const { id, first, last } of line) {
        // Neighbours in one group move on to the same new one.
        let before = -1;
        for (let across = first - (first % tileLength); across <= last; across += tileLength) {
          const word = (this.axis === "x" ? layout.toBit(place, across) : layout.toBit(across, place)) >> 5;
          if (groupOf[word] !== before) {
            before = groupOf[word];
            groups.rest.push(before);
            groups.strip.push(id);
          }
          groupOf[word] = groups.strip.length - 1;
        }
      }
    }
    return groups;
  }
}
