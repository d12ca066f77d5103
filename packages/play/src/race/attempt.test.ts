import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { parseTrack, Race, solve } from "@arcade/racetrack";
import { expect, test } from "vitest";
import { describeDaily, describeRecords, listRecords, ProfileKeeper, parseProfile } from "../profile/index.js";
import { makeStore } from "../profile/testing.js";
import {
  completeTrackRow,
  describeTrackRow,
  importProfile,
  makeTrackRow,
  openDaily,
  RaceController,
  RaceSession,
  SearchService,
  suggestTrack,
} from "./index.js";

const SPRINT = parseTrack("##########\n#a     > #\n##########");
const TODAY = "2027-01-15";
const searches = new SearchService();

async function open(store, { name, track } = { name: "sprint", track: SPRINT }, drivers = { a: { name: "user" } }) {
  const keeper = new ProfileKeeper(store);
  await keeper.load();
  const session = new RaceSession(name, new Race(track), new Map(Object.entries(drivers)), searches);
  const controller = new RaceController(session, { keeper, today: TODAY });
  const play = async (...moves) => {
    for (const move of moves) {
      controller.selected = move;
      controller.playSelected();
    }
    for (let frame = 0; frame < 20; frame++) {
      controller.advance(500);
      await nextTurn();
    }
  };
  return { keeper, controller, play };
}

test("a record is kept, comes back as the ghost of later runs, and trying again earns nothing", async () => {
  const store = makeStore();
  const { keeper, controller, play } = await open(store);
  expect(controller.attempt.describe().text).toMatch(/makes it practice/);
  await play("NONE", "RIGHT", "RIGHT", "RIGHT");
  expect(controller.attempt.describe().text).toBe("Gold! For perfect: 3.");
  expect(controller.review.describe()[1].text).toBe("Move 1: coast cost 1 move; right was better.");
  expect(controller.attempt.resultToPaste).toBe(
    "Arcade Racetrack, sprint\n🥇 gold: 4 moves (best possible 3)\n🟨🟩🟩🟩",
  );
  const reopened = new RaceController(controller.session, { keeper, practice: false });
  expect([reopened.rivalRun, reopened.attempt.describe().text]).toEqual([null, "Gold! For perfect: 3."]);
  controller.tryAgain();
  expect([controller.race.turns.length, controller.selected]).toEqual([0, "RIGHT"]);
  await play("RIGHT", "RIGHT", "RIGHT");
  expect([controller.attempt.medal, controller.review.review.losses]).toEqual([null, []]);

  const later = await open(store);
  expect(later.controller.ghostLine.moves).toEqual(["NONE", "RIGHT", "RIGHT", "RIGHT"]);
  await later.play("RIGHT", "RIGHT", "RIGHT");
  expect(later.controller.attempt.describe().text).toBe("Perfect! New record, by 1 move.");
  const rows = [makeTrackRow(later.keeper.profile, "renamed", SPRINT)];
  const longer = parseTrack("#a        >#");
  rows.push(await completeTrackRow(makeTrackRow(later.keeper.profile, "longer", longer), longer, searches));
  expect(rows.map(describeTrackRow)).toEqual(["best possible 3, yours 3, perfect", "best possible 4"]);
  expect(suggestTrack(rows).name).toBe("longer");
});

test.each([
  ["a hint", (controller) => controller.hints.ask()],
  ["the best line", (controller) => controller.toggleGhost()],
])("%s makes it practice", async (_, aid) => {
  const store = makeStore();
  const { controller, play } = await open(store);
  aid(controller);
  await play();
  await play("RIGHT", "RIGHT", "RIGHT");
  expect([controller.race.result.kind, store.text]).toEqual(["finish", undefined]);
});

test("a crash into a moving car is reviewed, and a race with others is no record", async () => {
  const store = makeStore();
  const track = parseTrack("##########\n#b     > #\n#a     > #\n##########");
  const { controller, play } = await open(
    store,
    { name: "two", track },
    { a: { name: "user" }, b: { name: "list", moves: ["DOWN_RIGHT"] } },
  );
  await play("RIGHT");
  expect(controller.review.review).toMatchObject({ outcome: "crash", losses: [{ move: 1, better: "UP_RIGHT" }] });
  expect(store.text).toBeUndefined();
});

test("records travel, and only what replays is believed", async () => {
  const store = makeStore();
  const daily = openDaily("daily", TODAY);
  await (await open(store, daily)).play(...solve(daily.track).route);
  await (await open(store)).play("NONE", "NONE", "RIGHT", "RIGHT", "RIGHT");
  const exported = parseProfile(store.text);
  const [, sprint] = exported.race;
  sprint.best = 5;
  exported.race.push({ ...sprint, run: "66" });
  const keeper = new ProfileKeeper(makeStore());
  expect(await importProfile(keeper, JSON.stringify(exported), searches)).toMatch(/2 new or better .* 1 run that/);
  expect(listRecords(keeper.profile, TODAY).race[1]).toEqual({
    track: "sprint",
    car: "a",
    moves: 5,
    best: 3,
    medal: "bronze",
  });
  expect(describeDaily(keeper.profile, TODAY)).toMatch(/perfect. Streak: 1 day/);
});

test("a profile of version 1 opens whole, and its runs replay", async () => {
  const text = readFileSync(new URL("../profile/version-1.json", import.meta.url), "utf8");
  const kept = JSON.parse(text);
  expect(parseProfile(text)).toEqual(kept);
  const keeper = new ProfileKeeper(makeStore());
  await importProfile(keeper, text, searches);
  expect({ ...keeper.profile, id: kept.id }).toEqual(kept);
  expect(describeRecords(keeper.profile, TODAY).map(({ rows }) => rows[0].at(-1))).toEqual([
    "perfect",
    "bronze",
    "2 won, 1 lost",
    TODAY,
  ]);
});
