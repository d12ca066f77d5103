import { Match } from "@arcade/agar-engine";
import { expect, test } from "vitest";
import { FollowTrail } from "./follow-trail.js";

/** A watcher of a match with far more players than any one view names. */
function watch(target) {
  const match = new Match({ seed: 1, seats: 60 });
  const trail = new FollowTrail();
  const watcher = {
    target,
    shown: () => match.watch(watcher.target).player?.id ?? null,
    step(by) {
      for (let tick = 0; tick < 10; tick++) match.step();
      watcher.target = trail.step(match.watch(watcher.target), watcher.target, by);
      return watcher.shown();
    },
  };
  return watcher;
}

test.each([
  [1, 40],
  [-1, 40],
  [1, null],
])("steps of %i from %s are retraced both ways, though the players in sight change", (by, start) => {
  const { step } = watch(start);
  const out = Array.from({ length: 8 }, () => step(by));
  expect(new Set(out).size).toBe(8);
  expect(out.map(() => step(-by))).toEqual([start, ...out.slice(0, -1)].reverse());
  expect(out.map(() => step(by))).toEqual(out);
});

test("a choice by other means starts a new trail", () => {
  const watcher = watch(40);
  watcher.step(1);
  watcher.target = 20;
  expect(watcher.step(-1)).toBeLessThan(20);
  expect(watcher.step(1)).toBe(20);
});
