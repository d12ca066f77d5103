import { expect, test } from "vitest";
import { Scene } from "../testing.js";

test.each([
  [50, 1],
  [250, 0.6],
])("rule 4: a cell of size %d moves toward the aim point at %d per tick", (size, speed) => {
  const scene = new Scene();
  const ada = scene.player([100, 100, size]);
  scene.aim(ada, 130, 140);
  scene.step();
  expect(scene.cells(ada)[0].x).toBeCloseTo(100 + 0.6 * speed);
  expect(scene.cells(ada)[0].y).toBeCloseTo(100 + 0.8 * speed);
});

test("rule 4: a cell never moves past the aim point, and rests on it", () => {
  const scene = new Scene();
  const ada = scene.player([100, 100, 50]);
  scene.aim(ada, 102.5, 100);
  expect(Array.from({ length: 5 }, () => scene.step() && scene.cells(ada)[0].x)).toEqual([
    101, 102, 102.5, 102.5, 102.5,
  ]);
});

test("rule 4: (0, 0) is an aim point like any other", () => {
  const scene = new Scene();
  const ada = scene.player([30, 40, 50]);
  scene.aim(ada, 0, 0);
  scene.run(10);
  expect(scene.cells(ada)).toMatchObject([{ x: expect.closeTo(24), y: expect.closeTo(32) }]);
});

test("rule 10: a pointer held still keeps the player moving, and one at the centre rests", () => {
  const scene = new Scene();
  const ada = scene.player([100, 100, 50]);
  scene.act(ada, { dx: 5, dy: 0 });
  scene.run(100);
  const moved = scene.cells(ada);
  expect(moved[0].x).toBeCloseTo(200);
  scene.act(ada, { dx: 0, dy: 0 });
  scene.run(100);
  expect(scene.cells(ada)).toEqual(moved);
});

test("rule 12: a launched thing loses 5% of its speed each tick and stops below 0.01", () => {
  const scene = new Scene();
  scene.bystander();
  scene.food(100, 250, 20, 4);
  scene.run(116);
  expect(scene.thrown[0].vx).toBeCloseTo(4 * 0.95 ** 116, 9);
  scene.step();
  expect(scene.thrown).toMatchObject([{ vx: 0, x: expect.closeTo(100 + 80 * (1 - 0.95 ** 117), 9) }]);
});
