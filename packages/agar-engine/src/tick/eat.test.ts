import { expect, test } from "vitest";
import { radiusOf } from "../math/geometry.js";
import { Scene } from "../testing.js";

const RADIUS = radiusOf(1000);

test.each([
  ["eats an opponent under 98% of its size, and gains that size", 979, RADIUS - 0.1, 1979],
  ["does not eat an opponent of 98% of its size", 980, 0, 1000],
  ["does not eat an opponent whose centre is outside it", 500, RADIUS + 0.1, 1000],
])("rule 13: a cell %s", (_, size, away, expected) => {
  const scene = new Scene();
  const ada = scene.player([250, 250, 1000]);
  scene.player([250 + away, 250, size]);
  scene.step();
  expect(scene.sizes(ada)).toEqual([expected]);
});

test("rule 13: teammates never eat each other", () => {
  const scene = new Scene();
  scene.player([250, 250, 5000]);
  scene.bystander();
  scene.player([251, 250, 50]);
  expect(scene.run(20)).toEqual([]);
});

test("rule 13: a spike is eaten only by a cell of which it is under 98%", () => {
  const scene = new Scene();
  scene.player([100, 100, 408]);
  scene.player([400, 400, 409]);
  scene.spike(100, 100);
  scene.spike(400, 400);
  scene.step();
  expect(scene.spikes).toMatchObject([{ x: 100 }]);
});

test("losing one cell of two is no death", () => {
  const scene = new Scene();
  const ada = scene.player([250, 250, 1000]);
  const bo = scene.player([250, 250, 60], [50, 50, 60]);
  expect(scene.step()).toEqual([{ type: "eat", player: ada, prey: bo, size: 60 }]);
});

test("rule 14: a pellet gives 2 to one eater and reappears elsewhere", () => {
  const scene = new Scene({ pellets: 1 });
  scene.player([250, 250, 200]);
  scene.player([251, 250, 200]);
  scene.setPellets([252, 250]);
  const [before] = scene.view(null).food;
  scene.step();
  const [after] = scene.view(null).food;
  expect([scene.scores().toSorted(), scene.meals]).toEqual([[200, 202], 1]);
  expect(after.id).not.toBe(before.id);
  expect(after.x).not.toBe(before.x);
});

test("rule 14: thrown food gives its own size to one eater and does not reappear", () => {
  const scene = new Scene();
  scene.player([250, 250, 200]);
  scene.player([251, 250, 200]);
  scene.food(252, 250, 3);
  scene.run(3);
  expect([scene.scores().toSorted(), scene.thrown]).toEqual([[200, 203], []]);
});

test("rule 14: food that passes through a cell within one tick is eaten, and food that passes by is not", () => {
  const scene = new Scene();
  const ada = scene.player([250, 250, 50]);
  scene.food(235, 253.9, 20, 30);
  scene.food(235, 245.5, 1, 30);
  scene.step();
  expect(scene.sizes(ada)).toEqual([70]);
});

test("rule 14: a cell eats a pellet that it passes over within one tick", () => {
  const scene = new Scene({ pellets: 1, baseSpeed: 30 });
  const ada = scene.player([235, 250, 50]);
  scene.setPellets([250, 253]);
  scene.aim(ada, 400, 250);
  scene.step();
  expect(scene.sizes(ada)).toEqual([52]);
});

test("rule 15: a spike starts at size 400 and eats food, but no cell", () => {
  expect(new Scene({ spikes: 1 }).spikes).toMatchObject([{ size: 400 }]);
  const scene = new Scene({ pellets: 1 });
  const ada = scene.player([243, 250, 10]);
  scene.spike(250, 250);
  scene.food(255, 250, 20);
  scene.setPellets([250, 255]);
  scene.step();
  expect([scene.spikes[0].size, scene.sizes(ada)]).toEqual([422, [10]]);
});

test("rule 17: thrown food that brings a spike to 800 splits it, and launches a half in the food's direction", () => {
  const scene = new Scene();
  scene.bystander();
  scene.spike(250, 250, 780);
  scene.food(250, 268, 20, 0, -4);
  expect(scene.step()).toEqual([{ type: "spike-split", x: 250, y: 250 }]);
  expect(scene.spikes).toMatchObject([{ size: 400 }, { size: 400, vx: 0, vy: -5 }]);
  scene.run(200);
  expect(scene.spikes[0]).toMatchObject({ x: 250, y: 250 });
  expect(scene.spikes[1].y).toBeLessThan(151);
});

test("rule 17: pellets grow a spike only while it is under 800, and never split it", () => {
  const scene = new Scene({ pellets: 5 });
  scene.bystander();
  scene.spike(250, 250, 796);
  scene.setPellets(...Array(5).fill([250, 250]));
  scene.step();
  expect([scene.spikes, scene.meals]).toMatchObject([[{ size: 800 }], 5]);
});

test("rule 17: at ten times the starting number, spikes stop splitting and stop growing past 800", () => {
  const scene = new Scene({ spikes: 1, seed: 1 });
  scene.bystander();
  for (let spike = 1; spike < 9; spike++) scene.spike(40 * spike, 40);
  for (const expected of [10, 10]) {
    const { x, y } = scene.spikes[0];
    scene.food(x, y, 700, 0, 1);
    scene.run(150);
    expect(scene.spikes).toHaveLength(expected);
  }
  expect(scene.spikes[0].size).toBe(800);
});
