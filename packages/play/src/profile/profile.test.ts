import { COACHES } from "@arcade/rope-sim";
import { expect, test } from "vitest";
import {
  addAgarSize,
  addRopeMatch,
  addRun,
  countResults,
  countStreak,
  createProfile,
  LADDER,
  mergeProfile,
  ProfileKeeper,
  parseProfile,
  rememberName,
  suggestCoach,
} from "./index.js";
import { makeStore } from "./testing.js";

test("two games at once lose no win, and a merge made twice doubles none", async () => {
  const store = makeStore();
  const games = [new ProfileKeeper(store), new ProfileKeeper(store)];
  await Promise.all(games.map((game) => game.load()));
  expect(store.text).toBeUndefined();
  await Promise.all(
    games.flatMap((game) => [game.save(addRopeMatch("random", "won")), game.save(addAgarSize(99.6, "2027-01-15"))]),
  );
  const other = new ProfileKeeper(makeStore());
  await other.save(addRopeMatch("random", "won"));
  for (let times = 0; times < 2; times++) await other.save(mergeProfile(parseProfile(store.text)));
  await games[0].save(mergeProfile(other.profile));
  for (const { profile } of [other, games[0]]) {
    expect(countResults(profile, "rope/random")).toEqual({ won: 3, lost: 0, drawn: 0 });
    expect(profile.sizes).toEqual([{ size: 100, date: "2027-01-15" }]);
    expect(suggestCoach(profile)).not.toBe("random");
  }
});

test.each([
  ['{"cut short', /is damaged/],
  ['{"version":1}', /is damaged/],
  ['{"version":2}', /newer Arcade/],
  [" ".repeat(4_000_001), /too large/],
])("a bad profile is named and left alone, and play goes on (%#)", async (text, cause) => {
  const store = makeStore(text);
  const keeper = new ProfileKeeper(store);
  await keeper.load();
  expect(keeper.problem).toMatch(cause);
  await keeper.save(rememberName("Kim"));
  expect([store.text === text, keeper.profile.name]).toEqual([true, "Kim"]);
});

test("what could not be written is written with the next change", async () => {
  const store = makeStore();
  const { update } = store;
  const keeper = new ProfileKeeper(store);
  store.update = () => Promise.reject(new Error("the disk is full"));
  await keeper.save(addRopeMatch("random", "won"));
  expect(keeper.problem).toMatch(/in memory cannot be written \(the disk is full\)/);
  store.update = update;
  await keeper.save(addRopeMatch("random", "won"));
  expect([keeper.problem, countResults(parseProfile(store.text), "rope/random").won]).toEqual(["", 2]);
});

test("every built-in coach has its rung", () => {
  expect(LADDER.toSorted()).toEqual(Object.keys(COACHES).sort());
});

test("a streak lasts until a whole day is missed", () => {
  const days = ["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"];
  const profile = days.reduce((sum, day) => addRun({ id: day, run: "5", best: 1, day })(sum), createProfile("id"));
  expect(["2028-03-01", "2028-03-02", "2028-03-03"].map((today) => countStreak(profile, today))).toEqual([3, 3, 0]);
});
