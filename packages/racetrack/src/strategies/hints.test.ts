import { expect, test } from "vitest";
import { solve } from "../solver/solve.js";
import { raceOn } from "../testing.js";
import { findBestRace, findBlockers, findHint } from "./hints.js";
import { moveList, still } from "./scripted.js";

/** A straight with a way round it. */
const BYPASS = `
  ######################
  #a        b        > #
  ### ############ #####
  ###              #####
  #c####################`;

const solverFor = (race) => async (options) => solve(race.track, options);
const bestRace = (race) =>
  findBestRace(
    race,
    race.cars[0],
    findBlockers(race, race.cars[0], () => false),
    solverFor(race),
  );

/** Car a follows its hints to the end. Returns the moves left by each. */
async function followHints(race, rival) {
  const left = [];
  while (!race.result) {
    if (race.current.id !== "a") race.play(race.current.id === "b" ? rival(race) : still());
    else {
      const { move, moves } = await findHint(race, solverFor(race));
      left.push(moves.length);
      race.play(move);
    }
  }
  return left;
}

test.each([
  ["has stopped", ["RIGHT", "LEFT"]],
  ["stops later", ["RIGHT", "NONE", "NONE", "LEFT"]],
  ["comes the other way and stops", ["LEFT", "NONE", "RIGHT"]],
])("hints lead home round a car that %s", async (_, moves) => {
  const race = raceOn(BYPASS, { maxRounds: 60 });
  const left = await followHints(race, moveList(moves));
  expect(race.result).toMatchObject({ kind: "finish", winner: "a" });
  expect(left.slice(-8)).toEqual([8, 7, 6, 5, 4, 3, 2, 1]);
  const { stops } = await bestRace(race);
  expect(stops.some(({ y }) => y === 3)).toBe(true);
  expect(stops.length).toBeLessThanOrEqual(race.result.turns);
});

test("hints lead round a wreck", async () => {
  const race = raceOn(BYPASS.replace("b ", "bd"), { maxRounds: 60 });
  await followHints(race, moveList(["RIGHT"]));
  expect([race.cars[1].crashed, race.result.kind, race.result.winner]).toEqual([true, "finish", "a"]);
});

test.each([
  ["driving", "NONE"],
  ["idle", null],
])("behind a car that fills the road and is %s, the hint is %s", async (status, move) => {
  const race = raceOn("#a  b  >#");
  race.play("NONE");
  race.play({ move: "NONE", status });
  expect(await findHint(race, solverFor(race))).toMatchObject({ move, moves: [] });
});

test("the best race does not mind a car that stops only after it has passed", async () => {
  const race = raceOn("#a       >#\n###b#######");
  for (const move of ["NONE", "NONE", "NONE", "UP", "DOWN"]) for (const each of ["NONE", move]) race.play(each);
  expect(race.cars[1]).toMatchObject({ x: 3, y: 0, vy: 0 });
  expect((await bestRace(race)).moves).toHaveLength(4);
});
