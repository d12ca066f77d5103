import { expect, test } from "vitest";
import { measure } from "./measure.js";
import { WORKLOADS } from "./workloads.js";

const run = (workload, seed = 1) => measure(workload, seed, 1, () => {});

test("a seed fixes the match that is measured", () => {
  expect(run(WORKLOADS.S).hash).toBe(run(WORKLOADS.S).hash);
  expect(run(WORKLOADS.S).hash).not.toBe(run(WORKLOADS.S, 2).hash);
});

test("the giant eats about half of the pellets at once", () => {
  expect(run({ ...WORKLOADS.giant, players: 1 }).meals).toBeGreaterThan(2400);
});

test("a player of the split workload has 64 cells after the first few views", () => {
  expect(run({ ...WORKLOADS.split, players: 1 }).cells).toBeGreaterThan(60);
});
