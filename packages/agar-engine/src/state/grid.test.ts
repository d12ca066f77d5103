import fc from "fast-check";
import { expect, test } from "vitest";
import { IntList } from "../math/int-list.js";
import { Random } from "../math/random.js";
import { Bodies } from "./bodies.js";
import { Grid, measureReach } from "./grid.js";
import { CELL, GONE } from "./kinds.js";
import { Pellets } from "./pellets.js";

const RUNS = { seed: 1, numRuns: 60 };
const layouts = fc.record({
  seed: fc.nat(),
  count: fc.integer({ min: 0, max: 300 }),
  boardSize: fc.constantFrom(100, 500, 5000),
  crowded: fc.boolean(),
});
const listed = ({ items, length }) => [...items.subarray(0, length)];
const ascending = (a, b) => a - b;
const upTo = (count) => [...Array(count).keys()];

/** Mostly small bodies, many alike; some huge, some moving fast, some gone, some on the very edge. */
function scatter(bodies, random, { count, boardSize, crowded }) {
  const place = () => Math.min(boardSize, Math.floor(random.next() * (crowded ? 40 : boardSize * 1.1)));
  for (let added = 0; added < count; added++) {
    const roll = random.next();
    const size = roll < 0.4 ? 50 : roll < 0.9 ? random.between(1, 3500) : random.between(3000, boardSize ** 2 / 2);
    const body = bodies.add(bodies.count + 1, CELL, place(), place(), size);
    if (random.next() < 0.3) bodies.fromX[body] += random.between(-20, 20);
    if (random.next() < 0.05) bodies.kind[body] = GONE;
  }
  return upTo(bodies.count).filter((body) => bodies.kind[body] !== GONE);
}

function boxOn(random, boardSize) {
  const [left, top] = [random.between(-100, boardSize), random.between(-100, boardSize)];
  return [left, top, left + (random.next() * boardSize) / 2, top + (random.next() * boardSize) / 2];
}

test("the fast collision search finds the same pairs as checking all pairs, each once", () => {
  fc.assert(
    fc.property(layouts, (layout) => {
      const bodies = new Bodies();
      const alive = scatter(bodies, new Random(layout.seed), layout);
      const touch = (a, b) =>
        (bodies.x[a] - bodies.x[b]) ** 2 + (bodies.y[a] - bodies.y[b]) ** 2 <
        (measureReach(bodies, a) + measureReach(bodies, b)) ** 2;
      const slow = alive.flatMap((a) => alive.filter((b) => a < b && touch(a, b)).map((b) => a * 1000 + b));
      const pairs = new IntList();
      new Grid(bodies, layout.boardSize).findPairs(pairs, new IntList());
      const fast = upTo(pairs.length / 2).map((pair) => {
        const [a, b] = [pairs.items[2 * pair], pairs.items[2 * pair + 1]];
        return Math.min(a, b) * 1000 + Math.max(a, b);
      });
      expect(fast.sort(ascending).join()).toBe(slow.join());
    }),
    RUNS,
  );
});

test("a search by area finds the same bodies as checking all, those added since the last sort too", () => {
  fc.assert(
    fc.property(layouts, (layout) => {
      const [bodies, random, found] = [new Bodies(), new Random(layout.seed), new IntList()];
      const grid = new Grid(bodies, layout.boardSize);
      for (let round = 0; round < 3; round++) {
        const alive = scatter(bodies, random, layout);
        const [left, top, right, bottom] = boxOn(random, layout.boardSize);
        const { x, y, radius } = bodies;
        grid.search({ left, top, right, bottom }, found);
        expect(listed(found).sort(ascending)).toEqual(
          alive
            .filter((body) => x[body] + radius[body] >= left && x[body] - radius[body] <= right)
            .filter((body) => y[body] + radius[body] >= top && y[body] - radius[body] <= bottom),
        );
      }
    }),
    RUNS,
  );
});

test("a search by area finds the same pellets as checking all, however they have come and gone", () => {
  fc.assert(
    fc.property(layouts, ({ seed, count, boardSize, crowded }) => {
      const [pellets, random, found] = [new Pellets(count, boardSize), new Random(seed), new IntList()];
      const place = () => Math.fround(random.next() * (crowded ? 40 : boardSize));
      let all = [];
      for (let round = 0; round < 4; round++) {
        const added = upTo(count).map((index) => ({ id: round * count + index, x: place(), y: place() }));
        all.push(...added.filter(({ id, x, y }) => pellets.tryToPlace(id, x, y)));
        const [left, top, right, bottom] = boxOn(random, boardSize);
        const inside = all.filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom);
        pellets.search({ left, top, right, bottom }, found);
        expect(
          listed(found)
            .map((pellet) => pellets.id[pellet])
            .sort(ascending),
        ).toEqual(inside.map(({ id }) => id));
        for (const pellet of listed(found).reverse()) pellets.lift(pellet);
        all = all.filter((pellet) => !inside.includes(pellet));
        expect(pellets.count).toBe(all.length);
      }
    }),
    RUNS,
  );
});

test("a tile's revision rises only when it gains or loses a pellet", () => {
  const pellets = new Pellets(16, 100);
  pellets.tryToPlace(1, 10, 10);
  pellets.lift(0);
  pellets.tryToPlace(2, 90, 90);
  expect([...pellets.revision]).toEqual([2, 0, 0, 1]);
});
