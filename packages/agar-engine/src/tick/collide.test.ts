import { expect, test } from "vitest";
import { gap, Scene } from "../testing.js";

const worstGap = (bodies) => Math.min(...bodies.flatMap((a, index) => bodies.slice(index + 1).map((b) => gap(a, b))));

test("rule 11: two spikes push apart", () => {
  const scene = new Scene();
  scene.bystander();
  scene.spike(250, 250);
  scene.spike(255, 250);
  scene.run(3);
  expect(gap(...scene.spikes)).toBeCloseTo(0);
});

test("rule 11: teammates push apart, and the lighter gives way more", () => {
  const scene = new Scene();
  const heavy = scene.player([250, 250, 900]);
  scene.bystander();
  const light = scene.player([268, 250, 100]);
  scene.step();
  const [[a], [b]] = [scene.cells(heavy), scene.cells(light)];
  expect(gap(a, b)).toBeCloseTo(0);
  expect(b.x - 268).toBeCloseTo(9 * (250 - a.x));
});

test("rule 11: two cells of one player push apart while either still waits to merge", () => {
  const scene = new Scene();
  const ada = scene.player([250, 250, 80], [253, 250, 80]);
  scene.state.restartWait(scene.state.players.get(ada).cells[1]);
  scene.run(20);
  expect(gap(...scene.cells(ada))).toBeCloseTo(0);
});

test("rule 11: cells launched along one line that all steer to one point hardly overlap", () => {
  const scene = new Scene();
  const ada = scene.player([250, 250, 6400]);
  scene.aim(ada, 260, 250);
  for (let splits = 0; splits < 4; splits++) {
    scene.split(ada);
    scene.run(10);
  }
  scene.run(400);
  expect(scene.cells(ada)).toHaveLength(16);
  expect(worstGap(scene.cells(ada))).toBeGreaterThan(-1);
});

test("rule 11: opponents of like size, a small cell and a spike, and two foods pass over each other", () => {
  const scene = new Scene();
  scene.player([250, 250, 100]);
  scene.player([251, 250, 101]);
  scene.spike(252, 250);
  scene.food(100, 100, 20);
  scene.food(101, 100, 20);
  const before = scene.everything;
  scene.run(5);
  expect(scene.everything).toEqual(before);
});
