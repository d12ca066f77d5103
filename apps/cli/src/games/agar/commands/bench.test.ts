import { expect, test } from "vitest";
import { arcade } from "../../../command/testing.js";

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
