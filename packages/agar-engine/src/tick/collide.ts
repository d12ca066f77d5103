import { type Bodies, CELL, SPIKE } from "../bodies.js";
import { confine } from "../edges.js";
import { lengthOf, SAME_POINT } from "../geometry.js";
import type { State } from "../state.js";

/** Parting one pair can press another together, so a crowd takes several passes to settle. */
const PASSES = 4;
/** Each push is turned by this angle, in radians. Cells on one exact line would else crush each other and never step aside. */
const SLANT = 1e-6;

/** Finds the bodies that may touch, for this step and the later ones, and pushes apart those that must not overlap. */
export function collide(state: State): void {
  const { bodies, pairs, scratch: solid, tick } = state;
  state.grid.findPairs(pairs);
  solid.clear();
  for (let index = 0; index < pairs.length; index += 2) {
    const a = pairs.items[index];
    const b = pairs.items[index + 1];
    keepLeaving(bodies, a, b, tick);
    keepLeaving(bodies, b, a, tick);
    if (!repel(bodies, a, b, tick)) continue;
    solid.push(a);
    solid.push(b);
  }
  for (let pass = 0; pass < PASSES; pass++) {
    for (let index = 0; index < solid.length; index += 2) pushApart(state, solid.items[index], solid.items[index + 1]);
  }
}

/** A launched body has parted from its parent after the first tick in which the two do not overlap. */
function keepLeaving(bodies: Bodies, body: number, other: number, tick: number): void {
  if (!bodies.isLeaving(body, other, tick)) return;
  const distance = lengthOf(bodies.x[body] - bodies.x[other], bodies.y[body] - bodies.y[other]);
  if (distance < bodies.radius[body] + bodies.radius[other]) bodies.leavingTick[body] = tick + 1;
}

function repel({ kind, team, owner, mergeTick }: Bodies, a: number, b: number, tick: number): boolean {
  if (kind[a] !== kind[b]) return false;
  if (kind[a] !== CELL) return kind[a] === SPIKE;
  if (owner[a] !== owner[b]) return team[a] === team[b];
  return tick < mergeTick[a] || tick < mergeTick[b];
}

function pushApart({ bodies, settings, random, tick }: State, a: number, b: number): void {
  const { x, y, radius } = bodies;
  let dx = x[b] - x[a];
  let dy = y[b] - y[a];
  const touch = radius[a] + radius[b];
  if (dx * dx + dy * dy >= touch * touch) return;
  let distance = lengthOf(dx, dy);
  // Large halves would jump apart in one tick if the push had no limit.
  const push = Math.min(touch - distance, settings.pushSpeed / PASSES);
  if (distance < SAME_POINT) {
    ({ x: dx, y: dy } = random.direction());
    distance = 1;
  }
  const share = shareOfPush(bodies, a, b, tick);
  const pushX = (dx - dy * SLANT) * (push / distance);
  const pushY = (dy + dx * SLANT) * (push / distance);
  x[a] -= pushX * share;
  y[a] -= pushY * share;
  x[b] += pushX * (1 - share);
  y[b] += pushY * (1 - share);
  confine(bodies, a, settings);
  confine(bodies, b, settings);
}

/** How much of the push `a` takes. The lighter body gives way more, and one on its way out of the other takes it all. */
function shareOfPush(bodies: Bodies, a: number, b: number, tick: number): number {
  if (bodies.isLeaving(a, b, tick)) return 1;
  if (bodies.isLeaving(b, a, tick)) return 0;
  return bodies.size[b] / (bodies.size[a] + bodies.size[b]);
}
