import { SAME_POINT, vectorLength } from "../math/geometry.js";
import type { IntList } from "../math/int-list.js";
import type { Bodies } from "../state/bodies.js";
import { confine } from "../state/edges.js";
import { CELL, FOOD, SPIKE } from "../state/kinds.js";
import type { State } from "../state/state.js";

/** Parting one pair can press another together, so a crowd takes several passes to settle. */
const PASSES = 4;
/** Each push is turned by this many radians, or cells on one exact line would crush each other and never step aside. */
const SLANT = 1e-6;

/** Which body of a pair gives way: both, or one that is on its way out of the other. */
const BOTH = 0;
const FIRST = 1;
const SECOND = 2;

/** Finds the bodies that may touch, pushes apart those that must not overlap, and leaves the others to later steps. */
export function collide(state: State): void {
  state.grid.findPairs(state.pairs, state.kin);
  takeSolidPairs(state, state.kin, state.scratch);
  for (let pass = 0; pass < PASSES; pass++) pushApart(state, state.scratch);
  keepClosePairs(state);
}

/** Drops the pairs that only touch: to eat or merge, one must cover the other's centre. Food may have flown through. */
function keepClosePairs({ bodies, pairs }: State): void {
  const { items, length } = pairs;
  const { kind, x, y, radius } = bodies;
  let kept = 0;
  for (let index = 0; index < length; index += 2) {
    const a = items[index];
    const b = items[index + 1];
    const dx = x[b] - x[a];
    const dy = y[b] - y[a];
    const squared = dx * dx + dy * dy;
    const covered = +(squared < radius[a] * radius[a]) | +(squared < radius[b] * radius[b]);
    // A branch on each pair would often be mispredicted. So every one is written, and the next overwrites a miss.
    items[kept] = a;
    items[kept + 1] = b;
    kept += 2 * (+(a !== b) & (covered | +(kind[a] === FOOD) | +(kind[b] === FOOD)));
  }
  pairs.length = kept;
}

/**
 * Moves the pairs that repel, and so can neither eat nor merge, to `solid`: two bodies and which of them gives way.
 * What is left of each in `pairs` is one body twice. Only `kin` can repel, or have launched each other.
 */
function takeSolidPairs({ bodies, pairs: { items }, tick }: State, kin: IntList, solid: IntList): void {
  const { items: places, length } = kin;
  const { leavingTick } = bodies;
  const solidItems = solid.reserve(length * 3);
  let taken = 0;
  for (let index = 0; index < length; index++) {
    const a = items[places[index]];
    const b = items[places[index] + 1];
    let yielding = BOTH;
    if (leavingTick[b] >= tick && keepsLeaving(bodies, b, a, tick)) yielding = SECOND;
    if (leavingTick[a] >= tick && keepsLeaving(bodies, a, b, tick)) yielding = FIRST;
    if (!repel(bodies, a, b, tick)) continue;
    solidItems[taken++] = a;
    solidItems[taken++] = b;
    solidItems[taken++] = yielding;
    items[places[index] + 1] = a;
  }
  solid.length = taken;
}

/** Whether `body` is on its way out of `other`. The two have parted after the first tick in which they do not overlap. */
function keepsLeaving(bodies: Bodies, body: number, other: number, tick: number): boolean {
  if (!bodies.isLeaving(body, other, tick)) return false;
  const distance = vectorLength(bodies.x[body] - bodies.x[other], bodies.y[body] - bodies.y[other]);
  if (distance < bodies.radius[body] + bodies.radius[other]) bodies.leavingTick[body] = tick + 1;
  return true;
}

/** Of one team, two spikes repel, and so do teammates' cells, and one player's cells while either waits to merge. */
function repel({ kind, owner, mergeTick }: Bodies, a: number, b: number, tick: number): boolean {
  if (kind[a] !== CELL || kind[b] !== CELL) return kind[a] === SPIKE && kind[b] === SPIKE;
  return tick < mergeTick[a] || tick < mergeTick[b] || owner[a] !== owner[b];
}

function pushApart({ bodies, settings, random }: State, { items, length }: IntList): void {
  const { x, y, radius, size } = bodies;
  const { boardSize } = settings;
  // Large halves would jump apart in one tick if the push had no limit.
  const longestPush = settings.pushSpeed / PASSES;
  for (let index = 0; index < length; index += 3) {
    const a = items[index];
    const b = items[index + 1];
    const ax = x[a];
    const ay = y[a];
    const bx = x[b];
    const by = y[b];
    let dx = bx - ax;
    let dy = by - ay;
    const touch = radius[a] + radius[b];
    if (dx * dx + dy * dy >= touch * touch) continue;
    let distance = vectorLength(dx, dy);
    const push = Math.min(touch - distance, longestPush);
    if (distance < SAME_POINT) {
      const direction = random.direction();
      dx = direction.x;
      dy = direction.y;
      distance = 1;
    }
    // The share of the push that `a` takes: the lighter body gives way more.
    const share = items[index + 2] === BOTH ? size[b] / (size[a] + size[b]) : +(items[index + 2] === FIRST);
    const pushX = (dx - dy * SLANT) * (push / distance);
    const pushY = (dy + dx * SLANT) * (push / distance);
    x[a] = ax - pushX * share;
    x[b] = bx + pushX * (1 - share);
    y[a] = ay - pushY * share;
    y[b] = by + pushY * (1 - share);
    // Neither body reaches further than this from where `a` was, so away from the edges neither needs confining.
    const reach = 3 * (touch + push);
    if (ax > reach && ay > reach && ax + reach < boardSize && ay + reach < boardSize) continue;
    confine(bodies, a, settings);
    confine(bodies, b, settings);
  }
}
