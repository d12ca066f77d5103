import { pathToFileURL } from "node:url";
import { follower, moveList, parseTrack, pathFinder, Race, SearchError, solve } from "@arcade/racetrack";
import { describe, expect, onTestFinished, test } from "vitest";
import { ARCADE } from "../../../../apps/cli/src/command/testing.js";
import { Planner } from "./search-service.js";

const BUILT = new URL("planner-worker.js", pathToFileURL(ARCADE));

const TRACK = parseTrack(`
########################
#a                    >#
#b                    >#
#c                    >#
#d                    >#
########################`);

const points = [
  { x: 4, y: 1 },
  { x: 12, y: 3 },
];

const DRIVERS = new Map([
  ["a", { name: "finder", strategy: pathFinder, goal: { kind: "finder" } }],
  ["b", { name: "follow", strategy: follower(points), goal: { kind: "follow", points } }],
  ["c", { name: "list", strategy: moveList(["NONE", "RIGHT", "LEFT"]) }],
  ["d", { name: "list", strategy: moveList(["RIGHT", "RIGHT"]) }],
]);

describe.each([
  ["in a thread", BUILT],
  ["without a thread", undefined],
])("%s", (_, script) => {
  const plannerOn = (track) => {
    const planner = new Planner(track, DRIVERS, script);
    onTestFinished(() => planner.close());
    return planner;
  };
  const finish = async (planner, race) => {
    while (!race.result) race.play(await planner.decide(race));
    return race;
  };

  test("a planner drives as the strategies do, race after race", async () => {
    const direct = new Race(TRACK);
    while (!direct.result) direct.play(DRIVERS.get(direct.current.id).strategy(direct));
    const planner = plannerOn(TRACK);
    expect((await finish(planner, new Race(TRACK))).cars).toEqual(direct.cars);
    expect((await finish(planner, new Race(TRACK))).cars).toEqual(direct.cars);
  });

  test("after an undo, a planner drives on from where the race now stands", async () => {
    const planner = plannerOn(TRACK);
    const race = await finish(planner, new Race(TRACK));
    const { result } = race;
    for (const turns of [1, 6, 13]) {
      for (let turn = 0; turn < turns; turn++) race.undo();
      expect((await finish(planner, race)).result).toEqual(result);
    }
    while (race.undo());
    race.play("NONE");
    await finish(planner, race);
    expect(race.result.kind).toBe("finish");
    expect(race.cars.slice(0, 2).map(({ crashed }) => crashed)).toEqual([false, false]);
  });

  test("a search tells its progress, can be cancelled, and leaves the planner ready for the next", async () => {
    const planner = plannerOn(TRACK);
    const race = new Race(TRACK);
    for (const ask of [(watch) => planner.route({}, watch), (watch) => planner.decide(race, watch)]) {
      const stop = new AbortController();
      await expect(ask({ signal: stop.signal, onProgress: () => stop.abort("enough") })).rejects.toBe("enough");
    }
    expect(await planner.route({ car: "b" })).toEqual(solve(TRACK, { car: "b" }));
    expect((await finish(planner, race)).result.kind).toBe("finish");
  });

  test("a search past its memory budget fails as a SearchError", async () => {
    await expect(plannerOn(TRACK).route({ memoryBudget: 1 })).rejects.toBeInstanceOf(SearchError);
  });
});
