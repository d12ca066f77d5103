import { expect, test } from "vitest";
import { crossesInOrder, runRace } from "../solver/testing.js";
import { raceOn } from "../testing.js";
import { follower } from "./follower.js";

const RING = `
  ##################
  #                #
  #   ##########   #
  #     > a        #
  #     >          #
  ##################`;
const pointsAt = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const LAP = pointsAt([16, 4], [16, 1], [1, 1], [1, 4]);

test("a follower crosses every point in order, even back and forth, and then finishes", () => {
  const points = [...pointsAt([14, 4], [9, 3], [14, 4], [9, 3]), ...LAP];
  const race = runRace(raceOn(RING), { a: follower(points) });
  expect(race.result.kind).toBe("finish");
  expect(crossesInOrder(race, "a", points)).toBe(true);
});

test("a follower goes back for the points whose crossing was taken back", () => {
  const [race, drive] = [raceOn(RING), follower(LAP)];
  while (!crossesInOrder(race, "a", LAP.slice(0, 2))) race.play(drive(race));
  drive(race);
  const turns = race.current.history.length;
  while (race.undo());
  for (let turn = 0; turn < turns; turn++) race.play("NONE");
  expect(runRace(race, { a: drive }).result.kind).toBe("finish");
  expect(crossesInOrder(race, "a", LAP)).toBe(true);
});

test("a point beyond the line costs no moves", () => {
  const turnsFor = (points) => runRace(raceOn(RING), { a: follower(points) }).result.turns;
  expect(turnsFor([...LAP, { x: 9, y: 4 }])).toBe(turnsFor(LAP));
});

test.each([3, 4])("a last point on the line, in row %i, is where the follower finishes", (y) => {
  const race = runRace(raceOn(RING), { a: follower([...LAP, { x: 6, y }]) });
  expect(race.current).toMatchObject({ x: 6, y, crossings: 1 });
});

test("a follower does not finish while a point is left", () => {
  const race = runRace(raceOn("#      a >#"), { a: follower(pointsAt([1, 0])) });
  expect(race.result.kind).toBe("finish");
  expect(crossesInOrder(race, "a", pointsAt([1, 0]))).toBe(true);
});

test("a follower says so when a point is walled off, and comes to rest", () => {
  const race = runRace(raceOn("# # a       >#"), { a: follower(pointsAt([9, 0], [1, 0])) });
  expect(race.result).toEqual({ kind: "none", reason: "standstill" });
  expect(race.current.history.at(-1).status).toBe("no-route");
});

test("a follower waits while a car stands on its point", () => {
  const race = raceOn(`
    #########
    #a  b  >#
    #      >#
    #########`);
  expect(follower(pointsAt([4, 1]))(race)).toEqual({ move: "NONE", status: "waiting" });
});

test("followers that stand on each other's points make way", () => {
  const race = raceOn(`
    ##########
    # a  b  >#
    #       >#
    ##########`);
  const [onA, onB] = race.track.cars;
  runRace(race, { a: follower([onA, onB]), b: follower([onB, onA]) });
  expect(race.result.kind).toBe("finish");
});
