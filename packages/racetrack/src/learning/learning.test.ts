import { expect, test } from "vitest";
import { parseTrack } from "../formats/track-file.js";
import { MOVES } from "../rules/nine-moves.js";
import { Race } from "../rules/race.js";
import { solve } from "../solver/solve.js";
import { listBundledTracks } from "../tracks/bundled.js";
import { stepBarto } from "./barto.js";
import { RaceEnvironment } from "./environment.js";
import { solveBarto } from "./expected-cost.js";

const OVAL = listBundledTracks()
  .find(({ name }) => name === "oval")
  .load().track;
const STRAIGHTS = parseTrack("3,4\nS.F#\n####\nSF##");

test.each([
  ["crash", "2,3\nS#.\n...", 2, 1],
  ["crash", "2,3\nS..\n.#.", 2, 1],
  ["moved", "2,3\nS.#\n#..", 2, 1],
  ["moved", "2,2\nS#\n#.", 1, 1],
  ["moved", "2,4\nS.##\n##..", 3, 1],
  ["finish", "1,3\nSF#", 2, 0],
  ["crash", "1,3\nS#F", 2, 0],
])("the outcome is %s on %j", (outcome, text, vx, vy) => {
  const car = { x: 0, y: 0, vx, vy, crossings: 0 };
  expect(stepBarto(parseTrack(text), car, { x: 0, y: 0 }).outcome).toBe(outcome);
});

test("the expected cost is the mean over the start cells, with the slips at rest", () => {
  // Setting off takes 1 / (1 - slip) moves, and the longer straight one more.
  expect(solveBarto(STRAIGHTS, { slip: 0.2 }).expected).toBe(1.75);
  expect(solveBarto({ ...STRAIGHTS, slip: 0.5 }).expected).toBe(2.5);
});

test("a start that is walled in is left by a crash", () => {
  // Half of the starts cost 1, and the others 1 and a new start.
  expect(solveBarto(parseTrack("1,4\nS#SF"), { slip: 0 }).expected).toBe(2);
});

test("a goal that nearly every attempt misses takes few sweeps, to its cost or to a refusal", () => {
  const onProgress = ({ sweeps }) => expect(sweeps).toBeLessThan(200);
  expect(solveBarto(OVAL, { slip: 0.8, onProgress }).expected).toBe(406.099731);
  expect(() => solveBarto(OVAL, { slip: 0.999, onProgress })).toThrow("over a million moves");
});

test("no way to the goal is an answer", () => {
  expect(solveBarto(parseTrack("1,4\nS.#F")).expected).toBeNull();
  expect(solveBarto(STRAIGHTS, { slip: 1 }).expected).toBeNull();
  expect(() => solveBarto(STRAIGHTS, { slip: 2 })).toThrow("from 0 to 1");
});

test("on a circuit, Barto's rules take a whole lap", () => {
  expect(solveBarto(OVAL, { slip: 0 }).expected).toBeGreaterThan(solve(OVAL, { alone: true }).route.length - 3);
});

test("episodes cost what the solver expects", () => {
  const environment = new RaceEnvironment(STRAIGHTS, { rules: "barto", slip: 0.2 });
  let steps = 0;
  for (let seed = 0; seed < 4000; seed++) {
    environment.reset(seed);
    do steps++;
    while (!environment.step("RIGHT").terminated);
  }
  expect(steps / 4000).toBeCloseTo(1.75, 1);
});

test("the best route ends an episode, whose record plays again; a bad move changes nothing", () => {
  const { route } = solve(OVAL, { car: "b", alone: true });
  const environment = new RaceEnvironment(OVAL, { car: "b" });
  environment.reset();
  expect(() => environment.step("SIDEWAYS")).toThrow("is not a move");
  const ends = route.map((move) => environment.step(move)).map(({ reward, terminated }) => [reward, terminated]);
  expect(ends).toEqual(route.map((_, index) => [-1, index === route.length - 1]));
  expect(() => environment.step("NONE")).toThrow("reset");
  const { track, moves } = environment.record();
  const race = new Race(track);
  for (const move of moves) race.play(move);
  expect(race.result).toEqual({ kind: "finish", winner: "b", turns: route.length });
});

test("a crash costs as much as the longest episode", () => {
  const environment = new RaceEnvironment(STRAIGHTS, { maxSteps: 2 });
  environment.reset();
  expect(environment.step("UP")).toMatchObject({ reward: -2, terminated: true, observation: { 1: -1 } });
  environment.reset();
  expect([0, 1].map(() => environment.step("NONE").truncated)).toEqual([false, true]);
});

test("a copy slips and restarts as its original does", () => {
  const environment = new RaceEnvironment(OVAL, { rules: "barto", slip: 0.3 });
  const drive = (one) => Array.from({ length: 200 }, (_, index) => one.step(MOVES[(index * index) % 7]));
  environment.reset(5);
  drive(environment);
  const copy = environment.clone();
  const steps = drive(environment);
  expect(drive(copy)).toEqual(steps);
  expect(copy.record()).toEqual(environment.record());
  expect(steps.find(({ info }) => info.outcome === "crash")).toMatchObject({ reward: -1, info: { vx: 0, vy: 0 } });
});
