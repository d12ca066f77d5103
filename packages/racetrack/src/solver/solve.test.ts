import fc from "fast-check";
import { expect, test } from "vitest";
import { step } from "../rules/landing.js";
import { MOVES } from "../rules/nine-moves.js";
import { Cell } from "../rules/track.js";
import { drawTrack } from "../testing.js";
import { Bound } from "./bound.js";
import { Memory, SearchError } from "./memory.js";
import { solve } from "./solve.js";
import { Strips } from "./strips.js";
import { Sweep } from "./sweep.js";
import { surveyTerrain } from "./terrain.js";
import { plainFewestMoves } from "./testing.js";

const RING = drawTrack(`
  ##############
  #            #
  #  ########  #
  #    > a     #
  ##############`);

/** Walls and arrows of every kind are strewn at random, so most of these lines can be cheated. */
const randomTrack = (width, height, roadWeight) =>
  fc.record({ width, height }).chain(({ width, height }) => {
    const cell = fc.oneof(
      { weight: roadWeight, arbitrary: fc.constant(Cell.Road) },
      { weight: 8, arbitrary: fc.constant(Cell.Wall) },
      { weight: 1, arbitrary: fc.integer({ min: Cell.FinishRight, max: Cell.FinishUp }) },
    );
    const size = width * height;
    const places = fc.uniqueArray(fc.nat(size - 1), { minLength: 1, maxLength: 3 });
    return fc.tuple(fc.array(cell, { minLength: size, maxLength: size }), places).map(([cells, places]) => ({
      width,
      height,
      cells: Uint8Array.from(cells, (cell, index) => (places.includes(index) ? Cell.Road : cell)),
      cars: places.map((place, index) => ({ id: "abc"[index], x: place % width, y: Math.floor(place / width) })),
    }));
  });

/** One sweep with no bound, or with the bound and a limit, whatever the size of the track. */
function sweep(grid, from, obstacles, limit) {
  const course = { grid, obstacles, points: [], end: "finish" };
  const memory = new Memory(Infinity);
  const terrain = surveyTerrain(course, from, memory);
  const bound = limit && new Bound([new Strips(grid, "x"), new Strips(grid, "y")], from, terrain, memory);
  let states = 0;
  const route = new Sweep(course, terrain, memory, bound?.keepWithin(limit)).run(from, MOVES, (_, more) => {
    states += more;
  });
  return { route, states };
}

test.each([
  ["squarish", randomTrack(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 7 }), 20)],
  ["wider than a word", randomTrack(fc.integer({ min: 29, max: 66 }), fc.integer({ min: 1, max: 3 }), 70)],
])("on random %s tracks, from any state, a route wins and is as short as a plain search's", (_, tracks) => {
  const speed = fc.integer({ min: -2, max: 2 });
  const motions = fc.record({
    vx: speed,
    vy: fc.integer({ min: -1, max: 1 }),
    crossings: fc.constantFrom(0, 0, -1, -2),
  });
  const property = fc.property(tracks, motions, fc.boolean(), (track, motion, alone) => {
    const [{ x, y }, ...others] = track.cars;
    const from = { x, y, ...motion };
    const obstacles = alone ? [] : others;
    const { route } = solve(track, { from, alone });
    expect(route?.length).toBe(plainFewestMoves(track, from, obstacles, route?.length ?? 25));
    if (route) expect(sweep(track, from, obstacles, route.length).route).toHaveLength(route.length);
    let car = { ...from, outcome: "moved" };
    for (const move of route ?? []) {
      expect(car.outcome).toBe("moved");
      car = step(track, car, move, obstacles);
    }
    expect(car.outcome).toBe(route ? "finish" : "moved");
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("on a large track, the bound spares most states and no move", () => {
  const track = drawTrack(
    Array.from({ length: 260 }, (_, y) => (y >= 120 && y < 140 ? "#".repeat(200) : "").padEnd(260))
      .map((row, y) => `#${y === 0 ? "a" : y >= 140 ? "<" : row[0]}${row.slice(1)}#`)
      .join("\n"),
  );
  const whole = sweep(track, { ...track.cars[0], vx: 0, vy: 0, crossings: 0 }, []);
  const told = [];
  const { route, states } = solve(track, { onProgress: ({ moves }) => told.push(moves) });
  expect(route).toHaveLength(whole.route.length);
  expect(states).toBeLessThan(whole.states / 2);
  expect(told.filter(Boolean)).toEqual(route.slice(1).map((_, index) => index + 1));
});

test("backing over the line and crossing it again is no lap", () => {
  const start = { ...RING.cars[0], vx: 0, vy: 0, crossings: 0 };
  expect(solve(RING).route).toHaveLength(plainFewestMoves(RING, start, [], 99));
  expect(solve(RING).route.length).toBeGreaterThan(10);
});

test("a route may have to cross lines backwards, and make up for each", () => {
  const track = drawTrack(`
    ################
    #a < <    > > >#
    ################`);
  const start = { ...track.cars[0], vx: 0, vy: 0, crossings: 0 };
  const { route } = solve(track);
  expect(route).toHaveLength(plainFewestMoves(track, start, [], 99));
  let car = start;
  const crossings = route.map((move) => {
    car = step(track, car, move);
    return car.crossings;
  });
  expect([Math.min(...crossings), crossings.at(-1)]).toEqual([-2, 1]);
});

test("the search ends with no route where a car can lose laps for ever but never gain one", () => {
  const track = drawTrack(`
    #######
    #a    #
    # ### #
    # <>  #
    #######`);
  const from = { x: 1, y: 1, vx: 0, vy: 0, crossings: -1 };
  expect(solve(track, { from }).route).toBeNull();
});

test("other cars are obstacles unless the car is alone", () => {
  const track = drawTrack("#a b  >#");
  expect(solve(track).route).toBeNull();
  expect(solve(track, { alone: true }).route).toHaveLength(3);
  expect(solve(track, { car: "b" })).toMatchObject({ car: "b", route: ["RIGHT", "RIGHT"] });
});

test("an unknown car is refused with the names of the known ones", () => {
  expect(() => solve(RING, { car: "z" })).toThrow(/no car "z".*are a/);
});

test("progress is told move by move, and throwing from it cancels the search", () => {
  const told = [];
  const { route, states } = solve(RING, { onProgress: (progress) => told.push(progress) });
  expect(told.map(({ moves }) => moves)).toEqual(route.slice(1).map((_, index) => index + 1));
  expect(told.at(-1).states).toBeLessThanOrEqual(states);
  const onProgress = () => {
    throw new Error("cancelled");
  };
  expect(() => solve(RING, { onProgress })).toThrow("cancelled");
});

test("a search past its memory budget ends with a coded error", () => {
  const solveInLittle = () => solve(RING, { memoryBudget: 2048 });
  expect(solveInLittle).toThrow(SearchError);
  expect(solveInLittle).toThrow(expect.objectContaining({ code: "memory-budget" }));
});

test("a track's text, or a bare point for a car, is refused with the cure", () => {
  const track = drawTrack(`
    ######
    #a  >#
    ######`);
  expect(() => solve("#a >#")).toThrow(/parseTrack/);
  expect(() => solve(track, { from: { x: 1, y: 1 } })).toThrow(/vx, vy and crossings/);
  expect(() => step(track, track.cars[0], "UP")).toThrow(/vx, vy and crossings/);
});
