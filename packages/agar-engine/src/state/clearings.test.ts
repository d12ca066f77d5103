import fc from "fast-check";
import { expect, test } from "vitest";
import { Box, passesWithin } from "../math/geometry.js";
import { IntList } from "../math/int-list.js";
import { Random } from "../math/random.js";
import { Bodies } from "./bodies.js";
import { Clearings } from "./clearings.js";
import { CELL } from "./kinds.js";
import { Pellets } from "./pellets.js";

const BOARD = 400;
const TICKS = 60;
const listed = ({ items, length }) => [...items.subarray(0, length)];

/** Bodies wander, jump, grow and change their index while pellets come and go. */
function wander(seed, pelletCount) {
  const [random, bodies, pellets] = [new Random(seed), new Bodies(), new Pellets(pelletCount, BOARD)];
  const [clearings, found, all] = [new Clearings(bodies, pellets), new IntList(), new IntList()];
  const anywhere = () => random.next() * BOARD;
  const shifted = (place, step) => Math.min(BOARD, Math.max(0, place + random.between(-step, step)));
  const missed = [];
  let spared = 0;
  for (let tick = 0; tick < TICKS; tick++) {
    while (pellets.count < pelletCount) pellets.tryToPlace(1, anywhere(), anywhere());
    while (bodies.count < 70) bodies.add(1, CELL, anywhere(), anywhere(), 20 + random.next() ** 8 * 9000);
    if (tick % 3 === 0) bodies.replaceWithLast(Math.floor(random.next() * bodies.count));
    const { x, y, fromX, fromY, radius } = bodies;
    for (let body = 0; body < bodies.count; body++) {
      const step = random.next() < 0.03 ? 30 : 1.5;
      [fromX[body], fromY[body]] = [x[body], y[body]];
      [x[body], y[body]] = [shifted(x[body], step), shifted(y[body], step)];
      if (random.next() < 0.05) bodies.resize(body, bodies.size[body] * 1.2);
    }
    clearings.findGrazers(found);
    pellets.search(new Box(0, 0, Infinity, Infinity), all);
    const places = listed(all).map((pellet) => [pellets.x(pellet), pellets.y(pellet)]);
    const grazers = new Set(listed(found));
    for (let body = 0; body < bodies.count; body++) {
      if (grazers.has(body)) continue;
      spared++;
      const covers = ([px, py]) =>
        passesWithin(px - fromX[body], py - fromY[body], px - x[body], py - y[body], radius[body]);
      if (places.some(covers)) missed.push({ tick, body });
    }
    pellets.lift(all.items[Math.floor(random.next() * all.length)]);
  }
  return { missed, spared };
}

test("a body that is spared the search for pellets covers none, as checking all of them shows", () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(3, 60, 300), (seed, pelletCount) => {
      const { missed, spared } = wander(seed, pelletCount);
      expect(missed).toEqual([]);
      expect(spared).toBeGreaterThan(20 * TICKS);
    }),
    { seed: 1, numRuns: 20 },
  );
});
