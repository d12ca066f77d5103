import { expect, test } from "vitest";
import { Scene } from "../testing.js";

function splitAtRest(size) {
  const scene = new Scene();
  const ada = scene.player([250, 250, size]);
  scene.aim(ada, 251, 250);
  scene.split(ada);
  return { scene, ada };
}

test("rule 7: halves cannot merge for 10 s, and then do", () => {
  const { scene, ada } = splitAtRest(200);
  scene.run(625);
  expect(scene.sizes(ada)).toEqual([100, 100]);
  expect(scene.run(15)).toEqual([{ type: "merge", player: ada, size: 200 }]);
});

test("rule 7: splitting again restarts the wait", () => {
  const { scene, ada } = splitAtRest(200);
  scene.run(300);
  scene.split(ada);
  scene.run(625);
  expect(scene.cells(ada)).toHaveLength(4);
  scene.run(30);
  expect(scene.sizes(ada)).toEqual([200]);
});

test("rule 7: an exploded cell and its pieces wait too", () => {
  const scene = new Scene();
  const ada = scene.player([250, 250, 410]);
  scene.spike(250, 250);
  scene.aim(ada, 250, 250);
  scene.run(625);
  expect(scene.cells(ada)).toHaveLength(8);
  scene.run(50);
  expect(scene.sizes(ada)).toEqual([410]);
});

test("rule 7: cells past the wait merge only when the centre of one is inside the other", () => {
  const scene = new Scene({ baseSpeed: 0, sizeSpeed: 0, gatherSpeed: 0 });
  const near = scene.player([100, 100, 50], [109.9, 100, 100 * Math.PI]);
  const far = scene.player([300, 300, 50], [310.1, 300, 100 * Math.PI]);
  scene.step();
  expect(scene.cells(near)).toMatchObject([{ x: 109.9, size: 50 + 100 * Math.PI }]);
  expect(scene.cells(far)).toMatchObject([{ x: 300 }, { x: 310.1 }]);
});
