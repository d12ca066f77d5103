import { expect, test } from "vitest";
import { Scene } from "../testing.js";

/** Players of these sizes, far apart and each in the next team, after one second. */
function melted(options, ...sizes) {
  const scene = new Scene({ tickMs: 1000, leadMelt: 0.1, ...options });
  const players = sizes.map((size, index) => scene.player([60 + 90 * index, 250, size]));
  scene.step();
  return players.map((id) => Math.round(scene.standing(id).size));
}

test("the leading team loses a share of its lead each second, each cell by its size", () => {
  expect(melted({}, 1500, 1000, 500)).toEqual([1425, 1000, 475]);
});

test("with more teams, and in free-for-all, the lead is that over the second", () => {
  expect(melted({ teams: 3 }, 100, 2000, 1000)).toEqual([100, 1900, 1000]);
  expect(melted({ freeForAll: true }, 1000, 100, 2000)).toEqual([1000, 100, 1900]);
});

test("melting never costs the lead, and spares a new cell, a level score and a lone player", () => {
  expect(melted({ leadMelt: 1 }, 1500, 1000)).toEqual([1000, 1000]);
  expect(melted({}, 50, 10)).toEqual([50, 10]);
  expect(melted({}, 900, 900)).toEqual([900, 900]);
  expect(melted({ freeForAll: true }, 900)).toEqual([900]);
});

test("only the comeback mode melts, and a setting that is given goes over a mode's", () => {
  expect(new Scene().settings.leadMelt).toBe(0);
  expect(new Scene({ mode: "comeback", leadMelt: undefined }).settings.leadMelt).toBeGreaterThan(0);
  expect(new Scene({ mode: "comeback", leadMelt: 0.5 }).settings.leadMelt).toBe(0.5);
  expect(() => new Scene({ mode: "turbo" })).toThrow("mode must be classic or comeback, not turbo");
});
