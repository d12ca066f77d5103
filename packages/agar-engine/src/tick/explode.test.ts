import { expect, test } from "vitest";
import { Scene } from "../testing.js";

function explosionOf(size, options = {}) {
  const scene = new Scene(options);
  const ada = scene.player([250, 250, size]);
  scene.spike(250, 250);
  return { events: scene.step(), scene, ada };
}

test("rule 15: a cell that eats a spike gains nothing and explodes, and the spike does not come back", () => {
  const { scene, ada, events } = explosionOf(1000);
  expect(events).toEqual([{ type: "explode", player: ada, pieces: 18 }]);
  scene.run(300);
  expect([scene.standing(ada).size, scene.spikes]).toEqual([1000, []]);
});

test("rule 16: a cell of 10,000 ends as 21 cells, each piece half the last but none under 50", () => {
  const { scene, ada } = explosionOf(10_000);
  expect(scene.sizes(ada)).toEqual([7312.5, 1000, 500, 250, 125, 62.5, ...Array(15).fill(50)]);
});

test("rule 16: an explosion stops once the cell is under 100, so a cell of 410 ends as 8", () => {
  const { scene, ada } = explosionOf(410);
  expect(scene.sizes(ada)).toEqual([60, ...Array(7).fill(50)]);
});

test("rule 16: the cell stays where it is, and the pieces fly in random directions at 4 per tick", () => {
  const { scene, ada } = explosionOf(10_000);
  const [, ...pieces] = scene.cells(ada);
  for (const { vx, vy } of pieces) expect(Math.hypot(vx, vy)).toBeCloseTo(4, 9);
  expect(new Set(pieces.map(({ vx, vy }) => `${vx > 0} ${vy > 0}`)).size).toBe(4);
  scene.aim(ada, 250, 250);
  scene.run(10);
  expect(scene.cells(ada)[0]).toMatchObject({ x: 250, y: 250 });
});

test("rule 6: explosions and a split in one tick stop at 64 cells", () => {
  const scene = new Scene();
  const ada = scene.player([250, 250, 40_000]);
  for (let spike = 0; spike < 5; spike++) scene.spike(200 + 25 * spike, 250);
  scene.split(ada);
  scene.step();
  expect([scene.cells(ada).length, scene.spikes]).toEqual([64, []]);
});
