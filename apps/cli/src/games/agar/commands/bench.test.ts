import { expect, test } from "vitest";
import { measure } from "../../../../../../packages/rooms/src/workloads/measure.js";
import { WORKLOADS } from "../../../../../../packages/rooms/src/workloads/workloads.js";
import { arcade } from "../../../command/testing.js";

const run = (workload, seed = 1) => measure(workload, seed, 1, () => {});

test("the benchmark reports its figures for a world in which things happen", () => {
  const figures = JSON.parse(arcade("agar bench --workload S --seconds 2 --seed 7 --json".split(" ")).stdout);
  expect(figures).toMatchObject({ workload: "S", seed: 7, seconds: 2 });
  for (const name of ["physicsMs", "bytesPerClient", "rssMB", "meals"]) expect(figures[name]).toBeGreaterThan(0);
  expect(figures.totalMs).toBeGreaterThan(figures.physicsMs);
  expect(figures.cells).toBeGreaterThan(15);
});

test("an unknown workload is refused with the names of the known ones", () => {
  const { status, stderr } = arcade(["agar", "bench", "--workload", "XXL"]);
  expect(status).toBe(2);
  expect(stderr).toContain("S, M, L, XL, crowd, giant, split");
});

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
