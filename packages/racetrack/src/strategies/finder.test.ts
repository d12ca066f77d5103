import fc from "fast-check";
import { expect, test } from "vitest";
import { Race } from "../rules/race.js";
import { solve } from "../solver/solve.js";
import { runRace } from "../solver/testing.js";
import { drawTrack, raceOn } from "../testing.js";
import { pathFinder } from "./finder.js";
import { moveList } from "./scripted.js";

const CIRCUIT = `
  ########################
  ##                    ##
  #                      #
  #   ################   #
  #   ################   #
  #      > a b           #
  #      >               #
  ##     >              ##
  ########################`;

test("a path finder wins in the fewest moves, after one search", () => {
  const race = raceOn(CIRCUIT);
  let searches = 0;
  const onProgress = ({ moves }) => {
    if (moves === 1) searches++;
  };
  runRace(race, { a: (race) => pathFinder(race, { onProgress }) });
  expect(race.result).toEqual({ kind: "finish", winner: "a", turns: solve(race.track).route.length });
  expect(searches).toBe(1);
});

test("a path finder takes over from whatever moves were played in place of its own", () => {
  const race = raceOn(CIRCUIT);
  for (const move of ["DOWN", "NONE", "UP_LEFT", "NONE"]) {
    pathFinder(race);
    race.play(move);
  }
  const { route } = solve(race.track, { from: race.current });
  expect(runRace(race, { a: pathFinder }).result.turns).toBe(2 + route.length);
});

test("with no route a path finder says so and comes to rest", () => {
  const race = raceOn("#a          # >#");
  for (const move of ["RIGHT", "RIGHT"]) race.play(move);
  expect(pathFinder(race)).toEqual({ move: "LEFT", status: "no-route" });
  expect(runRace(race, { a: pathFinder }).result).toEqual({ kind: "none", reason: "standstill" });
});

test("a path finder that is boxed in waits, and goes once the way is clear", () => {
  const race = raceOn(`
    #########
    #a b   >#
    #### ####
    #### ####
    #########`);
  expect(pathFinder(race)).toEqual({ move: "NONE", status: "waiting" });
  runRace(race, { a: pathFinder, b: moveList(["NONE", "NONE", "DOWN_RIGHT", "LEFT", "UP"]) });
  expect(race.result).toMatchObject({ kind: "finish", winner: "a" });
});

test("a path finder that is too fast to stop still puts off the crash", () => {
  const race = raceOn("#a        # >#");
  for (const move of ["RIGHT", "RIGHT", "RIGHT"]) race.play(move);
  expect(race.play(pathFinder(race)).outcome).toBe("moved");
});

test("a path finder goes round a car that stops in its way", () => {
  const race = raceOn(`
    ######################
    #a                  >#
    #                   >#
    #           b       >#
    ######################`);
  runRace(race, { a: pathFinder, b: moveList(["UP", "NONE", "DOWN"]) });
  expect(race.result).toMatchObject({ kind: "finish", winner: "a" });
});

test("a path finder that is rammed drives on from under the wreck", () => {
  const race = raceOn(`
    ##########
    #ab     >#
    #c      >#
    ##########`);
  runRace(race, { a: moveList(["RIGHT"]), b: pathFinder });
  expect(race.result).toMatchObject({ kind: "finish", winner: "b" });
});

test("up to nine path finders race from any cells without a crash", () => {
  const track = drawTrack(CIRCUIT);
  const road = [...track.cells.keys()].filter((index) => track.cells[index] === 0 && index % track.width > 7);
  const property = fc.property(fc.subarray(road, { minLength: 4, maxLength: 9 }), (places) => {
    const cars = places.map((place, id) => ({
      id: `${id}`,
      x: place % track.width,
      y: Math.floor(place / track.width),
    }));
    const race = runRace(new Race({ ...track, cars }), Object.fromEntries(cars.map(({ id }) => [id, pathFinder])));
    expect(race.result.kind).toBe("finish");
    expect(race.cars.filter(({ crashed }) => crashed)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});
