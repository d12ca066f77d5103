import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTrack } from "../formats/track-file.js";
import { ARROW_X, Cell, cellAt, formatTrack, isFinish } from "../rules/track.js";
import { solve } from "../solver/solve.js";
import { generateTrack } from "./generator.js";

const options = (maxWidth, maxHeight) =>
  fc.record({
    seed: fc.nat(),
    width: fc.integer({ min: 40, max: maxWidth }),
    height: fc.integer({ min: 13, max: maxHeight }),
    cars: fc.integer({ min: 1, max: 9 }),
  });

const cellsOf = ({ width, cells }, wanted) =>
  [...cells.keys()].filter((at) => wanted(cells[at])).map((at) => ({ x: at % width, y: Math.floor(at / width) }));

/** The steps from a car to each cell of road that it can reach without touching the line. */
function walk(track, car) {
  const steps = new Map([[car.y * track.width + car.x, 0]]);
  for (const [at, taken] of steps) {
    for (const next of [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => at + dy * track.width + dx))) {
      if (track.cells[next] === Cell.Road && !steps.has(next)) steps.set(next, taken + 1);
    }
  }
  return steps;
}

/** The separate walls, where one that touches another only by a corner is separate. A circuit has two. */
function countWalls({ width, cells }) {
  const left = new Set([...cells.keys()].filter((at) => cells[at] === Cell.Wall));
  let walls = 0;
  for (const first of left) {
    walls++;
    const wall = [first];
    for (const at of wall) wall.push(...[at - width, at - 1, at + 1, at + width].filter((next) => left.delete(next)));
  }
  return walls;
}

test("a generated track is one walled circuit whose line is straight, gapless and a whole lap away", () => {
  const holds = (given) => {
    const track = generateTrack(given);
    const { width, height } = track;
    expect([width, height, track.cars.length]).toEqual([given.width, given.height, given.cars]);
    const road = cellsOf(track, (cell) => cell === Cell.Road);
    expect(road.filter(({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1)).toEqual([]);
    expect(track.cars.filter(({ x, y }) => cellAt(track, x, y) !== Cell.Road)).toEqual([]);

    const line = cellsOf(track, isFinish);
    const { x, y } = line[0];
    expect(line).toEqual(line.map((_, lane) => ({ x, y: y + lane })));
    expect([cellAt(track, x, y - 1), cellAt(track, x, y + line.length)]).toEqual([Cell.Wall, Cell.Wall]);
    const steps = walk(track, track.cars[0]);
    expect(steps.size).toBe(road.length);
    const behind = (y + 1) * width + x - ARROW_X[cellAt(track, x, y)];
    expect(steps.get(behind)).toBeGreaterThan(30);
    expect(countWalls(track)).toBe(2);
  };
  fc.assert(fc.property(options(160, 80), holds), { seed: 1, numRuns: 150 });
});

test("every car of a generated track can drive its lap while the others stand", () => {
  const holds = (given) => {
    const track = parseTrack(formatTrack(generateTrack(given)));
    for (const { id } of track.cars) expect(solve(track, { car: id }).route?.length).toBeGreaterThan(12);
  };
  fc.assert(fc.property(options(70, 26), holds), { seed: 1, numRuns: 10 });
});

test("the seed decides the track", () => {
  const drawn = [1, 1, 2, 3].map((seed) => formatTrack(generateTrack({ seed })));
  expect([drawn[0] === drawn[1], new Set(drawn).size]).toEqual([true, 3]);
});

test.each([{ width: 39 }, { height: 501 }, { cars: 10 }, { seed: 0.5 }])("%j is refused with its limits", (bad) => {
  expect(() => generateTrack({ seed: 1, ...bad })).toThrow(
    new RegExp(`${Object.keys(bad)} must be a whole number from`),
  );
});
