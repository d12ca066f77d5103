import type { Box } from "../math/geometry.js";
import { IntList } from "../math/int-list.js";
import { Tiling } from "../math/tiling.js";
import type { Bodies } from "./bodies.js";
import { GONE } from "./kinds.js";

/** A body that reaches further than this is huge. Kept among the small ones, it would widen every search. */
const HUGE_REACH = 32;
/** A body that reaches no further is tiny, as a new cell or a piece of one is. Crowds are made of these. */
const TINY_REACH = 6.5;
/** Narrower tiles would hold less than one small cell. */
const NARROWEST_TILE = 8;
const TILES_PER_BODY = 2;
/** A search looks one by one at the bodies added since the last sort, until they are more than this. */
const MOST_UNSORTED = 128;

/** How far from its centre a body may have touched anything in this tick: its radius and the way it came. */
export function measureReach(bodies: Bodies, body: number): number {
  const { radius, x, y, fromX, fromY } = bodies;
  return radius[body] + Math.abs(x[body] - fromX[body]) + Math.abs(y[body] - fromY[body]);
}

/** Bodies sorted by the tile of their centre, so that the tiles of one row make one run of entries. */
class Layer {
  readonly members = new IntList();
  private capacity = 0;
  private tiling: Tiling;
  /** The first entry of each tile, and one more for the end. */
  private starts = new Int32Array(2);
  private tiles = new Int32Array(0);
  /** Each entry's body, with copies of what a search reads, which then lies side by side in memory. */
  private body = new Int32Array(0);
  private x = new Float64Array(0);
  private y = new Float64Array(0);
  private reach = new Float64Array(0);
  private longestReach = 0;
  /** The entries that one seeker has found. */
  private near = new Int32Array(0);

  constructor(private readonly boardSize: number) {
    this.tiling = new Tiling(boardSize, 1, NARROWEST_TILE);
  }

  /** A counting sort of `members`. `reaches` is by body. */
  sort({ x, y }: Bodies, reaches: Float64Array): void {
    const { items, length } = this.members;
    this.makeRoom(length);
    const { tiling, starts, tiles, body: sorted, x: sortedX, y: sortedY, reach: sortedReach } = this;
    starts.fill(0);
    for (let member = 0; member < length; member++) {
      const tile = tiling.tileOf(x[items[member]], y[items[member]]);
      tiles[member] = tile;
      starts[tile]++;
    }
    for (let tile = 1, end = starts[0]; tile < starts.length; tile++) {
      end += starts[tile];
      starts[tile] = end;
    }
    for (let member = 0; member < length; member++) sorted[--starts[tiles[member]]] = items[member];
    let longestReach = 0;
    for (let entry = 0; entry < length; entry++) {
      const body = sorted[entry];
      const reach = reaches[body];
      sortedX[entry] = x[body];
      sortedY[entry] = y[body];
      sortedReach[entry] = reach;
      if (reach > longestReach) longestReach = reach;
    }
    this.longestReach = longestReach;
  }

  /**
   * Adds the pairs of a body of `seekers` and one of this layer whose reaches overlap, each pair once.
   * The one with the greater reach looks for the other, and so searches no further than twice that reach.
   * Of two tiny ones the earlier entry looks instead, whatever their reaches, and so searches only ahead of itself.
   */
  findPairs(seekers: Layer, team: Int32Array, pairs: IntList, kin: IntList): void {
    const { tiling, starts, body, x, y, reach, longestReach, near } = this;
    const { side } = tiling;
    for (let seeker = 0; seeker < seekers.members.length; seeker++) {
      const ownX = seekers.x[seeker];
      const ownY = seekers.y[seeker];
      const ownReach = seekers.reach[seeker];
      const tiny = ownReach <= TINY_REACH;
      const greatestSought = Math.max(ownReach, TINY_REACH);
      const range = ownReach + Math.min(greatestSought, longestReach);
      const firstColumn = tiling.lineOf(ownX - range);
      const lastColumn = tiling.lineOf(ownX + range);
      let count = 0;
      const lastRow = tiling.lineOf(ownY + range);
      for (let row = tiling.lineOf(tiny ? ownY : ownY - range); row <= lastRow; row++) {
        const start = Math.max(starts[row * side + firstColumn], tiny ? seeker + 1 : 0);
        const end = starts[row * side + lastColumn + 1];
        for (let entry = start; entry < end; entry++) {
          const dx = x[entry] - ownX;
          const dy = y[entry] - ownY;
          const touch = reach[entry] + ownReach;
          // A branch here would often be mispredicted. So every entry is written, and the next overwrites a miss.
          near[count] = entry;
          count += +(dx * dx + dy * dy < touch * touch);
        }
      }
      // One that looks all round in its own layer finds itself.
      if (count === +(!tiny && seekers === this)) continue;
      const ownBody = seekers.body[seeker];
      const ownTeam = team[ownBody];
      const items = pairs.reserve(pairs.length + 2 * count);
      const places = kin.reserve(kin.length + count);
      let { length } = pairs;
      let kinLength = kin.length;
      for (let index = 0; index < count; index++) {
        const otherReach = reach[near[index]];
        const other = body[near[index]];
        if (otherReach > greatestSought || (!tiny && otherReach === ownReach && other >= ownBody)) continue;
        places[kinLength] = length;
        kinLength += +(team[other] === ownTeam);
        items[length++] = ownBody;
        items[length++] = other;
      }
      pairs.length = length;
      kin.length = kinLength;
    }
  }

  /** Adds at least the bodies that reach into the box. */
  gather({ left, top, right, bottom }: Box, found: IntList): void {
    const { tiling, starts, body, longestReach } = this;
    const firstColumn = tiling.lineOf(left - longestReach);
    const lastColumn = tiling.lineOf(right + longestReach);
    const lastRow = tiling.lineOf(bottom + longestReach);
    const items = found.reserve(found.length + this.members.length);
    let count = found.length;
    for (let row = tiling.lineOf(top - longestReach); row <= lastRow; row++) {
      const end = starts[row * tiling.side + lastColumn + 1];
      for (let entry = starts[row * tiling.side + firstColumn]; entry < end; entry++) items[count++] = body[entry];
    }
    found.length = count;
  }

  /** The tiling follows from the count alone. Were it to depend on earlier sorts, taking a view could change the game. */
  private makeRoom(count: number): void {
    const capacity = 1 << (32 - Math.clz32(count));
    if (capacity === this.capacity) return;
    this.capacity = capacity;
    this.tiling = new Tiling(this.boardSize, capacity * TILES_PER_BODY, NARROWEST_TILE);
    this.starts = new Int32Array(this.tiling.count + 1);
    this.tiles = new Int32Array(capacity);
    this.near = new Int32Array(capacity);
    this.body = new Int32Array(capacity);
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.reach = new Float64Array(capacity);
  }
}

/** Finds bodies by place, and pairs of bodies that may touch. */
export class Grid {
  private readonly small: Layer;
  private readonly huge: Layer;
  /** The bodies below this index are in the layers. */
  private sorted = 0;
  private reaches = new Float64Array(0);

  constructor(
    private readonly bodies: Bodies,
    boardSize: number,
  ) {
    this.small = new Layer(boardSize);
    this.huge = new Layer(boardSize);
  }

  /** Says that bodies have moved, grown or changed their index. */
  invalidate(): void {
    this.sorted = 0;
  }

  /**
   * Fills `pairs` with every two bodies whose reaches overlap, each pair once, as two items in a row.
   * `kin` gets the places in it of the pairs that are of one team.
   */
  findPairs(pairs: IntList, kin: IntList): void {
    const { small, huge } = this;
    const { team } = this.bodies;
    this.sort();
    pairs.clear();
    kin.clear();
    small.findPairs(small, team, pairs, kin);
    if (huge.members.length === 0) return;
    small.findPairs(huge, team, pairs, kin);
    huge.findPairs(huge, team, pairs, kin);
  }

  /** Fills `found` with the bodies whose bounding square overlaps the box. */
  search(box: Box, found: IntList): void {
    const { left, top, right, bottom } = box;
    const { count, kind, x, y, radius } = this.bodies;
    if (count - this.sorted > MOST_UNSORTED) this.sort();
    found.clear();
    if (this.sorted > 0) {
      this.small.gather(box, found);
      this.huge.gather(box, found);
    }
    for (let body = this.sorted; body < count; body++) found.push(body);
    const { items, length } = found;
    let kept = 0;
    for (let index = 0; index < length; index++) {
      const body = items[index];
      const ownX = x[body];
      const ownY = y[body];
      const ownRadius = radius[body];
      const across = +(ownX + ownRadius >= left) & +(ownX - ownRadius <= right);
      const down = +(ownY + ownRadius >= top) & +(ownY - ownRadius <= bottom);
      items[kept] = body;
      kept += across & down & +(kind[body] !== GONE);
    }
    found.length = kept;
  }

  private sort(): void {
    const { bodies, small, huge } = this;
    if (this.reaches.length < bodies.count) this.reaches = new Float64Array(bodies.id.length);
    const { reaches } = this;
    small.members.clear();
    huge.members.clear();
    for (let body = 0; body < bodies.count; body++) {
      if (bodies.kind[body] === GONE) continue;
      reaches[body] = measureReach(bodies, body);
      (reaches[body] > HUGE_REACH ? huge : small).members.push(body);
    }
    small.sort(bodies, reaches);
    huge.sort(bodies, reaches);
    this.sorted = bodies.count;
  }
}
