import { radiusOf } from "../math/geometry.js";
import { doubled } from "../math/int-list.js";
import type { Kind } from "./kinds.js";

/** The owner or team of a body that has none. */
const NOBODY = -1;

const FIRST_CAPACITY = 64;

/**
 * Everything that can move (cells, spikes and thrown food) as dense columns. A body is an index below `count`.
 * Indexes change between ticks and ids never do. `add` may replace the columns, so hold none across it.
 */
export class Bodies {
  count = 0;
  id = new Uint32Array(FIRST_CAPACITY);
  kind = new Uint8Array(FIRST_CAPACITY);
  x = new Float64Array(FIRST_CAPACITY);
  y = new Float64Array(FIRST_CAPACITY);
  /** Where the body was before this tick's move. */
  fromX = new Float64Array(FIRST_CAPACITY);
  fromY = new Float64Array(FIRST_CAPACITY);
  /** What is left of a launch, per tick. Steering is no part of it. */
  vx = new Float64Array(FIRST_CAPACITY);
  vy = new Float64Array(FIRST_CAPACITY);
  size = new Float64Array(FIRST_CAPACITY);
  radius = new Float64Array(FIRST_CAPACITY);
  /** The slot of a cell's player. */
  owner = new Int32Array(FIRST_CAPACITY);
  team = new Int32Array(FIRST_CAPACITY);
  /** The first tick in which a cell may merge. */
  mergeTick = new Int32Array(FIRST_CAPACITY);
  /** The id of the body that launched this one, and the last tick in which the two are known not to have parted. */
  parent = new Uint32Array(FIRST_CAPACITY);
  leavingTick = new Int32Array(FIRST_CAPACITY);

  /** Adds a body at rest that belongs to nobody, and returns its index. */
  add(id: number, kind: Kind, x: number, y: number, size: number): number {
    if (this.count === this.id.length) this.grow();
    const body = this.count++;
    this.id[body] = id;
    this.kind[body] = kind;
    this.x[body] = this.fromX[body] = x;
    this.y[body] = this.fromY[body] = y;
    this.vx[body] = this.vy[body] = 0;
    this.owner[body] = this.team[body] = NOBODY;
    this.mergeTick[body] = this.parent[body] = this.leavingTick[body] = 0;
    this.resize(body, size);
    return body;
  }

  resize(body: number, size: number): void {
    this.size[body] = size;
    this.radius[body] = radiusOf(size);
  }

  /** Whether the centre of `inner` is inside `outer`. */
  covers(outer: number, inner: number): boolean {
    const dx = this.x[inner] - this.x[outer];
    const dy = this.y[inner] - this.y[outer];
    return dx * dx + dy * dy < this.radius[outer] * this.radius[outer];
  }

  isLaunched(body: number): boolean {
    return this.vx[body] !== 0 || this.vy[body] !== 0;
  }

  /** Whether `body` is still on its way out of `other`, which launched it. */
  isLeaving(body: number, other: number, tick: number): boolean {
    return this.parent[body] === this.id[other] && this.leavingTick[body] >= tick && this.isLaunched(body);
  }

  /** Drops a body by moving the last one into its place. */
  replaceWithLast(body: number): void {
    const last = --this.count;
    // A loop over `columns` would allocate, and its one access would have to cope with four types of array.
    this.id[body] = this.id[last];
    this.kind[body] = this.kind[last];
    this.x[body] = this.x[last];
    this.y[body] = this.y[last];
    this.fromX[body] = this.fromX[last];
    this.fromY[body] = this.fromY[last];
    this.vx[body] = this.vx[last];
    this.vy[body] = this.vy[last];
    this.size[body] = this.size[last];
    this.radius[body] = this.radius[last];
    this.owner[body] = this.owner[last];
    this.team[body] = this.team[last];
    this.mergeTick[body] = this.mergeTick[last];
    this.parent[body] = this.parent[last];
    this.leavingTick[body] = this.leavingTick[last];
  }

  columns(): (Float64Array | Int32Array | Uint32Array | Uint8Array)[] {
    const { id, kind, x, y, fromX, fromY, vx, vy, size, radius, owner, team, mergeTick, parent, leavingTick } = this;
    return [id, kind, x, y, fromX, fromY, vx, vy, size, radius, owner, team, mergeTick, parent, leavingTick];
  }

  copyFrom(original: Bodies): void {
    while (this.id.length < original.id.length) this.grow();
    const columns = this.columns();
    for (const [index, column] of original.columns().entries()) columns[index].set(column);
    this.count = original.count;
  }

  private grow(): void {
    for (const name of ["x", "y", "fromX", "fromY", "vx", "vy", "size", "radius"] as const) {
      this[name] = doubled(this[name], Float64Array);
    }
    for (const name of ["owner", "team", "mergeTick", "leavingTick"] as const) {
      this[name] = doubled(this[name], Int32Array);
    }
    for (const name of ["id", "parent"] as const) this[name] = doubled(this[name], Uint32Array);
    this.kind = doubled(this.kind, Uint8Array);
  }
}
