import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, parseSettings, SETTINGS, SettingsError, ticksIn } from "./settings.js";

test("settings that are left out or undefined take their defaults", () => {
  expect(parseSettings({ teams: 4, pellets: undefined })).toEqual({ ...DEFAULT_SETTINGS, teams: 4 });
  expect(Object.keys(DEFAULT_SETTINGS)).toEqual(Object.keys(SETTINGS));
});

test.each([
  [{ teams: 9 }, "teams must be a whole number from 2 to 8, not 9"],
  [{ pellets: 1.5 }, "pellets must be a whole number from 0 to 1000000, not 1.5"],
  [{ boardSize: Number.NaN }, "boardSize must be a number from 100 to 100000, not NaN"],
  [{ seconds: "many" }, 'seconds must be a number from 0.001 to 86400, not "many"'],
  [{ freeForAll: 1 }, "freeForAll must be true or false, not 1"],
  [{ teams: null }, "teams must be a whole number from 2 to 8, not null"],
  [{ pelets: 3 }, 'there is no setting "pelets"'],
  [{ toString: 3 }, 'there is no setting "toString"'],
  [JSON.parse('{"__proto__": 3}'), 'there is no setting "__proto__"'],
  [{ spikeSize: 900 }, "spikeSize (900) must be less than spikeSplitSize (800)"],
  [null, "settings must be an object"],
])("%j is refused with its cause", (input, message) => {
  expect(() => parseSettings(input)).toThrow(SettingsError);
  expect(() => parseSettings(input)).toThrow(message);
});

test("a time is rounded up to whole ticks, but not for a rounding error", () => {
  expect([3, 60, 4.016, 0].map((seconds) => ticksIn(seconds, DEFAULT_SETTINGS))).toEqual([188, 3750, 251, 0]);
});
