import { DEFAULT_SETTINGS, Match, Replay } from "@arcade/agar-engine";
import { expect, test } from "vitest";
import { describeMelting, findCall, findEffects, listKills, ReplayTape, RivalColors, teamCoat } from "./index.js";

const [ME, REX] = [
  { id: 1, name: "Ada", team: 0 },
  { id: 2, name: "Rex", team: 1 },
];
const BASE = {
  ...new Match().watch(),
  player: ME,
  watching: false,
  scores: [400, 1000],
  cells: [],
  food: [],
  spikes: [],
};
const cell = (id, team, x, size) => ({ id, owner: team + 1, team, name: "", x, y: BASE.camera.y, size });

test("a kill and a change of the lead are told for some seconds, and the last call says how things stand", () => {
  const story = { kills: [{ tick: 0, player: ME, by: REX }], lead: { tick: 0, player: REX } };
  const tell = (changes) => {
    const view = { ...BASE, story, ...changes };
    return [...listKills(view), findCall(view)].map((news) => news?.text);
  };
  expect(tell({})).toEqual(["Rex ate you", "Red takes the lead"]);
  expect(tell({ watching: true })).toEqual(["Rex ate Ada", "Red takes the lead"]);
  expect(tell({ tick: 1000 })).toEqual([undefined]);
  expect(tell({ tick: 1000, secondsLeft: 29 })).toEqual(["30 seconds left: Red leads by 600"]);
  expect(describeMelting({ ...BASE, settings: { ...DEFAULT_SETTINGS, leadMelt: 0.1 } })).toBe("Red melts 60/s");
  expect(describeMelting(BASE)).toBeNull();
});

test("what vanishes in a cell was eaten, unless it merged or the picture was cut", () => {
  const { x } = BASE.camera;
  const eater = cell(1, 0, x, 900);
  const food = [x + 1, x + 30].map((at, index) => ({ ...cell(10 + index, null, at, 2) }));
  const before = { ...BASE, cells: [eater, cell(2, 0, x, 60), cell(3, 1, x, 60)], food, spikes: [cell(4, 0, x, 400)] };
  expect(findEffects(before, { ...BASE, tick: 1, cells: [eater] })).toMatchObject([
    { type: "food", food: { id: 10 } },
    { type: "burst" },
    { type: "cell", cell: { id: 3 }, last: true },
  ]);
  expect(findEffects(before, { ...BASE, tick: 500, cells: [eater] })).toEqual([]);
});

test("free-for-all rivals in sight differ in colour, and keep theirs while they are", () => {
  const colors = new RivalColors();
  const settings = { ...DEFAULT_SETTINGS, freeForAll: true };
  const coats = (...teams) =>
    colors
      .apply({ ...BASE, settings, cells: teams.map((team) => cell(team, team, 0, 50)) })
      .cells.map(({ team }) => teamCoat(team));
  const first = coats(0, 8, 16);
  const later = coats(0, 8, 16, 1, 9, 2);
  expect([later.slice(0, 3), new Set(later).size]).toEqual([first, 6]);
});

test("a round is saved whole at any moment, and its recording goes on", () => {
  const tape = new ReplayTape();
  const match = new Match({ seconds: 3, mode: "comeback", together: true, record: tape.record });
  const play = (round) => {
    const replay = new Replay(tape.save(round));
    while (replay.tick < replay.ticks) replay.step();
    return [replay.ending, replay.hash(), replay.recordedHash];
  };
  match.join("Ada");
  while (match.tick < 100) match.step();
  expect([play("current"), tape.save("previous")]).toEqual([["stopped", match.hash(), match.hash()], null]);
  while (!match.result) match.step();
  const hash = match.hash();
  match.nextRound();
  expect(play("previous")).toEqual(["result", hash, hash]);
});
