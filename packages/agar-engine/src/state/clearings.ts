import { Box, passesWithin } from "../math/geometry.js";
import { doubled, IntList } from "../math/int-list.js";
import type { Bodies } from "./bodies.js";
import { measureReach } from "./grid.js";
import type { Pellets } from "./pellets.js";

/** How far past its rim a body looks. Further would seldom enlarge a clearing, and would cover more tiles. */
const LOOK_AHEAD = 9;
/** A clearing is recorded this much smaller than it is, which is far more than any rounding error. */
const SLACK = 0.01;
/** Surveys whose pellets are preloaded together. */
const BATCH = 64;
/** So many stay in the cache by themselves. */
const FEW_PELLETS = 10_000;

/** The fields of a clearing: its circle, the one pellet that may be in it, and the tile of its centre. */
const X = 0;
const Y = 1;
const RADIUS = 2;
const PELLET_X = 3;
const PELLET_Y = 4;
const TILE = 5;
const FIELDS = 6;

/**
 * For each body, a circle that holds no pellet but the nearest. A body that stays inside it and misses that pellet eats
 * none, so in most ticks it need not search the pellets, which on a large board lie far apart in memory.
 * A clearing is a fact about the board: it stays true when another body takes the index.
 */
export class Clearings {
  private readonly box = new Box();
  private readonly near = new IntList();
  private fields = new Float32Array(64 * FIELDS);
  private count = 0;
  private readonly tiles = new IntList();

  constructor(
    private readonly bodies: Bodies,
    private readonly pellets: Pellets,
  ) {}

  /** Fills `found`, in rising order, with at least the bodies that covered a pellet on this tick's way. */
  findGrazers(found: IntList): void {
    const { count } = this.bodies;
    while (this.fields.length < count * FIELDS) this.fields = doubled(this.fields, Float32Array);
    if (count > this.count) this.fields.fill(0, this.count * FIELDS, count * FIELDS);
    this.count = count;
    this.listDoubtful(found);
    this.pellets.sown.fill(0);
    // The list is filtered in place: no push overtakes the body that is being read.
    const { items, length } = found;
    found.clear();
    for (let start = 0; start < length; start += BATCH) {
      const end = Math.min(start + BATCH, length);
      if (this.pellets.count > FEW_PELLETS) this.preload(items, start, end);
      for (let index = start; index < end; index++) {
        this.survey(items[index]);
        if (!this.keepsClear(items[index])) found.push(items[index]);
      }
    }
  }

  /** Lists the bodies whose clearings no longer vouch for them. */
  private listDoubtful(doubtful: IntList): void {
    const { fields, count } = this;
    const { sown } = this.pellets;
    const items = doubtful.reserve(count);
    let length = 0;
    for (let body = 0; body < count; body++) {
      if (sown[fields[body * FIELDS + TILE] | 0] !== 0 || !this.keepsClear(body)) items[length++] = body;
    }
    doubtful.length = length;
  }

  /** Preloads the corner tiles of some bodies' surveys, which for a small body are all that it will read. */
  private preload(bodies: Int32Array, start: number, end: number): void {
    const { pellets, tiles } = this;
    const { tiling } = pellets;
    const { x, y } = this.bodies;
    tiles.clear();
    for (let index = start; index < end; index++) {
      const body = bodies[index];
      const range = this.measureRange(body);
      const left = tiling.lineOf(x[body] - range);
      const right = tiling.lineOf(x[body] + range);
      const top = tiling.lineOf(y[body] - range) * tiling.side;
      const bottom = tiling.lineOf(y[body] + range) * tiling.side;
      tiles.push(top + left);
      tiles.push(top + right);
      tiles.push(bottom + left);
      tiles.push(bottom + right);
    }
    pellets.preload(tiles);
  }

  /** How far from its centre a body's survey looks: no further than `sown` warns of a new pellet. */
  private measureRange(body: number): number {
    return Math.min(this.bodies.radius[body] + LOOK_AHEAD, this.pellets.tiling.width);
  }

  private keepsClear(body: number): boolean {
    const { fields, bodies } = this;
    const at = body * FIELDS;
    const x = bodies.x[body];
    const y = bodies.y[body];
    const fromX = bodies.fromX[body];
    const fromY = bodies.fromY[body];
    const radius = bodies.radius[body];
    const room = fields[at + RADIUS] - radius;
    if (room <= 0) return false;
    if (squared(x - fields[at + X], y - fields[at + Y]) >= room * room) return false;
    if (squared(fromX - fields[at + X], fromY - fields[at + Y]) >= room * room) return false;
    const pelletX = fields[at + PELLET_X];
    const pelletY = fields[at + PELLET_Y];
    const reach = measureReach(bodies, body);
    if (squared(pelletX - x, pelletY - y) > reach * reach) return true;
    return !passesWithin(pelletX - fromX, pelletY - fromY, pelletX - x, pelletY - y, radius);
  }

  /** Finds the clearing round a body anew. */
  private survey(body: number): void {
    const { fields, bodies, pellets, box, near } = this;
    const at = body * FIELDS;
    const range = this.measureRange(body);
    fields[at + RADIUS] = 0;
    if (range <= bodies.radius[body]) return;
    const x = Math.fround(bodies.x[body]);
    const y = Math.fround(bodies.y[body]);
    // Not `box.add`: whenever V8 declines to inline it, its three numbers are allocated.
    box.left = x - range;
    box.right = x + range;
    box.top = y - range;
    box.bottom = y + range;
    pellets.search(box, near);
    let nearest = range * range;
    let second = nearest;
    fields[at + PELLET_X] = x + range;
    fields[at + PELLET_Y] = y + range;
    for (let index = 0; index < near.length; index++) {
      const pellet = near.items[index];
      const distance = squared(pellets.x(pellet) - x, pellets.y(pellet) - y);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance >= nearest) continue;
      nearest = distance;
      fields[at + PELLET_X] = pellets.x(pellet);
      fields[at + PELLET_Y] = pellets.y(pellet);
    }
    fields[at + X] = x;
    fields[at + Y] = y;
    fields[at + TILE] = pellets.tiling.tileOf(x, y);
    fields[at + RADIUS] = Math.sqrt(second) - SLACK;
  }
}

function squared(x: number, y: number): number {
  return x * x + y * y;
}
