import { expect, test } from "vitest";
import { Scene } from "../testing.js";

test("rule 12: an edge stops a cell with 30% of its radius hanging over", () => {
  const scene = new Scene();
  const ada = scene.player([470, 30, 1000]);
  scene.aim(ada, 900, -400);
  scene.run(100);
  const [{ x, y, radius }] = scene.cells(ada);
  expect(x).toBeCloseTo(500 - 0.7 * radius);
  expect(y).toBeCloseTo(0.7 * radius);
});

test("rule 12: no corner is a refuge from a large cell", () => {
  const scene = new Scene();
  const hider = scene.player([0, 0, 1]);
  const giant = scene.player([150, 150, 50_000]);
  for (const player of [hider, giant]) scene.aim(player, 0, 0);
  expect(scene.run(300)).toContainEqual({ type: "death", player: hider, by: giant });
});

test("rule 12: a launched thing bounces off an edge once per contact", () => {
  const scene = new Scene();
  scene.bystander();
  scene.food(4, 250, 20, -4, 1);
  const speeds = Array.from({ length: 5 }, () => scene.step() && scene.thrown[0].vx);
  for (const [tick, speed] of speeds.entries()) expect(speed).toBeCloseTo(4 * 0.95 ** (tick + 1));
  expect(scene.thrown[0].vy).toBeCloseTo(0.95 ** 5);
});

test("rule 12: a cell pressed against an edge slides along it and can leave", () => {
  const scene = new Scene();
  const ada = scene.player([0, 100, 50]);
  const [start] = scene.cells(ada);
  scene.act(ada, { dx: -30, dy: 40 });
  scene.run(10);
  expect(scene.cells(ada)[0].x).toBe(start.x);
  expect(scene.cells(ada)[0].y).toBeCloseTo(108);
  scene.act(ada, { dx: 30, dy: 0 });
  scene.step();
  expect(scene.cells(ada)[0].x).toBeCloseTo(start.x + 1);
});

test("a cell too wide for the board rests in its middle", () => {
  const scene = new Scene();
  const giant = scene.player([10, 10, 900_000]);
  scene.aim(giant, 0, 500);
  scene.run(3);
  expect(scene.cells(giant)).toMatchObject([{ x: 250, y: 250 }]);
});
