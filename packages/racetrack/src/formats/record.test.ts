import { expect, test } from "vitest";
import { Race } from "../rules/race.js";
import { pathFinder } from "../strategies/finder.js";
import { still } from "../strategies/scripted.js";
import { drawTrack } from "../testing.js";
import { RecordError, recordRace, replayRace } from "./record.js";

const TRACK = drawTrack(`
  ##########
  #a     > #
  #🚗     > #
  ##########`);
const snapshot = ({ track, maxRounds, cars, round, result }) =>
  structuredClone({ track, maxRounds, cars, round, result });

test.each([
  ["finish", pathFinder, Infinity],
  ["standstill", still, 1000],
  ["round-limit", () => "NONE", 3],
])("every moment of a race to the %s is rebuilt from JSON", (ending, strategy, maxRounds) => {
  const race = new Race({ ...TRACK, cars: TRACK.cars.toReversed() }, { maxRounds });
  race.play("UP");
  race.undo();
  const moments = [snapshot(race)];
  while (!race.result) {
    race.play(strategy(race));
    moments.push(snapshot(race));
  }
  const record = JSON.parse(JSON.stringify(recordRace(race)));
  expect(moments.map((_, turns) => snapshot(replayRace(record, turns)))).toEqual(moments);
  expect(Object.values(replayRace(record).result)).toContain(ending);
});

const car = { id: "a", x: 0, y: 0 };

test.each([
  [{ version: 2 }, "at version: only version 1 can be read, not 2"],
  [{ moves: ["RIGHT", "FASTER"] }, /at moves\.1: .*"FASTER"/],
  [{ moves: ["UP", "UP"] }, "at moves.1: the race is over"],
  [{ maxRounds: 0 }, "at maxRounds"],
  [{ track: { rows: ["  >", " >"], cars: [car] } }, "at track.rows.1: it has 2 cells"],
  [{ track: { rows: ["# >"], cars: [car] } }, "(0, 0) is a wall"],
  [{ track: { rows: ["  >"], cars: [car, car] } }, "at track.cars.1: another car"],
])("a record with %j is refused", (damage, cause) => {
  const replay = () => replayRace({ ...recordRace(new Race(TRACK)), ...damage });
  expect(replay).toThrow(RecordError);
  expect(replay).toThrow(cause);
});
