import { expect, test } from "vitest";
import { recordRace, replayRace } from "../formats/record.js";
import { parseTrack } from "../formats/track-file.js";
import { Race } from "./race.js";

const stateOf = ({ cars, current, round, result }) => structuredClone({ cars, current, round, result });

test("undo passes back through every state of a race, from its end to its start", () => {
  const race = new Race(parseTrack("#a   >#\n#b   >#\n#c   >#"));
  const states = [];
  for (const move of ["RIGHT", "LEFT", "NONE", "RIGHT", "RIGHT", "NONE"]) {
    states.push({ move, before: stateOf(race) });
    race.play(move);
  }
  expect(race.result.kind).toBe("finish");
  for (const { move, before } of states.reverse()) {
    expect(race.undo().move).toBe(move);
    expect(stateOf(race)).toEqual(before);
  }
  expect(race.undo()).toBeNull();
});

test("a turn that was taken back does not count towards a standstill", () => {
  const race = new Race(parseTrack("#a >#\n#b >#"));
  race.play({ move: "NONE", status: "idle" });
  race.undo();
  race.play({ move: "NONE", status: "idle" });
  expect(race.result).toBeNull();
});

test("a move is safe, doomed, a crash or the finish", () => {
  const race = new Race(parseTrack("#a      #"));
  race.play("RIGHT");
  race.play("RIGHT");
  expect(["NONE", "RIGHT", "UP"].map((move) => race.outlook(move))).toEqual(["safe", "doomed", "crash"]);
  expect(new Race(parseTrack("#a>#")).outlook("RIGHT")).toBe("finish");
});

test.each([
  ["idle", "doomed"],
  ["driving", "safe"],
])("behind a car that is %s, a fast move is %s", (status, outlook) => {
  const race = new Race(parseTrack("#a   b      >#"));
  race.play("RIGHT");
  race.play({ move: "NONE", status });
  expect(race.outlook("RIGHT")).toBe(outlook);
});

test("a race that plays on takes finished cars off the track, spares no survivor, and keeps that in its record", () => {
  const race = new Race(parseTrack("#ba >#\n#c  ##"), { playOn: true });
  for (const move of ["NONE", "RIGHT", "DOWN", "RIGHT", "NONE", "NONE"]) race.play(move);
  expect([race.result, race.current.id]).toEqual([null, "b"]);
  race.play("NONE");
  expect(race.result).toEqual({ kind: "finish", winner: "a", turns: 2 });
  expect(race.cars.map(({ x, crashed }) => [x, crashed])).toEqual([
    [4, false],
    [4, false],
    [1, true],
  ]);
  expect(replayRace(recordRace(race)).result).toEqual(race.result);
});
