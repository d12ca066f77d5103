import { expect, test } from "vitest";
import { countResults, ProfileKeeper } from "../profile/index.js";
import { makeStore } from "../profile/testing.js";
import { RoundRecorder } from "./round-recorder.js";

test("a round counts once, with its largest size; one that is left keeps its size, and one that is watched nothing", () => {
  const keeper = new ProfileKeeper(makeStore());
  const recorder = new RoundRecorder(keeper);
  const show = (size, more) => recorder.observe({ player: { team: 1, size }, players: 5, result: null, ...more });
  const result = { winner: 1 };
  for (const [size, more] of [[100], [700], [300, { result }], [300, { result }], [900, { watching: true }], [200]]) {
    show(size, more);
  }
  recorder.close();
  expect(countResults(keeper.profile, "agar")).toEqual({ won: 1, lost: 0, drawn: 0 });
  expect(keeper.profile.sizes.map(({ size }) => size)).toEqual([700, 200]);
});
