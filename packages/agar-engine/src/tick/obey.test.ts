import { expect, test } from "vitest";
import { radiusOf } from "../math/geometry.js";
import { gap, Scene } from "../testing.js";

test("rule 5: every cell of size 100 or more splits in halves, and one half is launched toward the aim point", () => {
  const scene = new Scene();
  const ada = scene.player([100, 100, 100], [100, 300, 99.9]);
  scene.aim(ada, 400, 100);
  scene.split(ada);
  expect(scene.step()).toEqual([{ type: "split", player: ada, cells: 1 }]);
  expect(scene.cells(ada)).toMatchObject([{ size: 50, vx: 0 }, { size: 99.9 }, { size: 50, vx: 4 * 0.95, vy: 0 }]);
  const before = scene.cells(ada)[2].x;
  scene.step();
  expect(scene.cells(ada)[2].x - before).toBeCloseTo(4 * 0.95 + 1);
});

test("rule 5: until the halves have parted, only the launched one is pushed", () => {
  const scene = new Scene();
  const ada = scene.player([200, 250, 10_000]);
  scene.aim(ada, 5000, 250);
  scene.split(ada);
  scene.step();
  expect(gap(...scene.cells(ada))).toBeLessThan(0);
  scene.run(9);
  expect(gap(...scene.cells(ada))).toBeGreaterThan(0);
  expect(scene.cells(ada)[0].x).toBeCloseTo(200 + 10 * 0.505, 9);
});

test("halves that split against an edge still part", () => {
  const scene = new Scene();
  const ada = scene.player([0, 250, 4000]);
  scene.aim(ada, -100, 250);
  scene.split(ada);
  scene.run(150);
  expect(gap(...scene.cells(ada))).toBeGreaterThan(-1);
});

test("rule 6: a player never has more than 64 cells, however fast they split", () => {
  const scene = new Scene();
  const ada = scene.player([250, 250, 60_000]);
  const counts = Array.from({ length: 8 }, () => {
    scene.split(ada);
    scene.step();
    return scene.cells(ada).length;
  });
  expect(counts).toEqual([2, 4, 8, 16, 32, 64, 64, 64]);
});

test("rule 6: the largest cells split first", () => {
  const scene = new Scene({ maxCells: 5 });
  const ada = scene.player([100, 100, 200], [200, 200, 600], [300, 300, 400]);
  scene.split(ada);
  scene.step();
  expect(scene.sizes(ada)).toEqual([200, 300, 200, 300, 200]);
});

test("rule 8: every cell of size 400 or more throws 5% of itself from its rim toward the aim point", () => {
  const scene = new Scene();
  const ada = scene.player([100, 100, 400], [300, 300, 399]);
  scene.aim(ada, 100, 400);
  scene.throw(ada);
  expect(scene.step()).toEqual([{ type: "throw", player: ada, cells: 1 }]);
  expect(scene.sizes(ada)).toEqual([380, 399]);
  expect(scene.thrown).toMatchObject([{ size: 20, x: 100, y: expect.closeTo(104.5 + radiusOf(380)), vy: 4.5 * 0.95 }]);
});

test("rule 8: the thrower does not swallow the food on its way out, but can fetch it later", () => {
  const scene = new Scene();
  const ada = scene.player([100, 100, 2000]);
  scene.act(ada, { dx: 50, dy: 0, throw: true });
  scene.run(100);
  expect(scene.sizes(ada)).toEqual([1900]);
  scene.run(200);
  expect(scene.sizes(ada)).toEqual([2000]);
});
