import fc from "fast-check";
import { expect, test } from "vitest";
import { MOVES } from "../rules/nine-moves.js";
import { Race } from "../rules/race.js";
import { crossesInOrder, runRace } from "../solver/testing.js";
import { drawTrack } from "../testing.js";
import { listBundledTracks } from "../tracks/bundled.js";
import { pathFinder } from "./finder.js";
import { follower } from "./follower.js";
import { moveList } from "./scripted.js";

const PACKED = drawTrack(`
  ##########################
  ##         ####         ##
  #                        #
  #   ######      ######   #
  #   ##################   #
  #      > abc             #
  #      > def             #
  ##     > ghi            ##
  ##########################`);

function expectCleanRace(track) {
  const race = runRace(new Race(track), Object.fromEntries(track.cars.map(({ id }) => [id, pathFinder])));
  expect(race.result.kind).toBe("finish");
  expect(race.cars.filter(({ crashed }) => crashed)).toEqual([]);
  for (const { history } of race.cars) expect(history.some(({ vx, vy }) => vx !== 0 || vy !== 0)).toBe(true);
  return race;
}

test("nine path finders all leave a packed grid, and none crashes", () => {
  const { cars } = expectCleanRace(PACKED);
  expect(cars.filter(({ x, y }) => x >= 9 && x <= 11 && y >= 5)).toEqual([]);
});

test("nine path finders all get going from any grid, in any order, and none crashes", () => {
  const cells = [5, 6, 7].flatMap((y) => [8, 9, 10, 11, 12].map((x) => ({ x, y })));
  const property = fc.property(fc.shuffledSubarray(cells, { minLength: 9, maxLength: 9 }), (places) => {
    expectCleanRace({ ...PACKED, cars: places.map((place, id) => ({ id: `${id}`, ...place })) });
  });
  fc.assert(property, { seed: 1, numRuns: 4 });
}, 30_000);

test.each(["a", "b", "c", "d"])(
  "a follower in car %s among move lists never crashes, nor forces one to",
  (own) => {
    const { track, moves, points } = listBundledTracks()
      .find(({ name }) => name === "oval")
      .load();
    const race = new Race(track);
    const follow = follower(points);
    while (!race.result) {
      const { id } = race.current;
      expect(MOVES.some((move) => race.preview(move).outcome !== "crash")).toBe(true);
      race.play(id === own ? follow(race) : moveList(moves[id])(race));
    }
    expect(race.cars.find(({ id }) => id === own).crashed).toBe(false);
  },
  30_000,
);

const POINTS = [
  { x: 23, y: 4 },
  { x: 12, y: 3 },
  { x: 2, y: 4 },
];

test.each([
  ["a path finder", pathFinder],
  ["a follower", follower(POINTS)],
  ["a move list", moveList(["RIGHT", "RIGHT", "NONE", "LEFT", "LEFT"])],
])("%s that is taken back any number of turns ends the race as before", (_, a) => {
  const race = runRace(new Race({ ...PACKED, cars: PACKED.cars.slice(0, 1) }), { a });
  const { result } = race;
  const turns = race.current.history.length;
  for (let back = 1; back <= turns; back += 3) {
    for (let turn = 0; turn < back; turn++) race.undo();
    expect(runRace(race, { a }).result).toEqual(result);
  }
});

test("a follower that is taken back before a point crosses it again", () => {
  const a = follower(POINTS);
  const race = runRace(new Race({ ...PACKED, cars: PACKED.cars.slice(0, 1) }), { a });
  while (race.undo());
  race.play("DOWN");
  expect(crossesInOrder(runRace(race, { a }), "a", POINTS)).toBe(true);
});
