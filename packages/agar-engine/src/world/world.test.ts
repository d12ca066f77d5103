import { expect, test } from "vitest";
import { radiusOf } from "../math/geometry.js";
import { Scene } from "../testing.js";
import { World } from "./world.js";

test("rule 1: the board is 500 wide with 300 pellets and 20 spikes, a tick is 16 ms, and size is area", () => {
  const world = new World({ seed: 7 });
  expect(world.view(null)).toMatchObject({ boardSize: 500, food: { length: 300 }, spikes: { length: 20 } });
  world.join("Ada");
  world.step();
  expect(world.secondsLeft).toBe(299.984);
  expect(radiusOf(100 * Math.PI)).toBeCloseTo(10, 12);
});

test("rule 2: a match lasts 300 s from when the first player joins, and then stands still", () => {
  const scene = new Scene();
  scene.run(100);
  expect(scene.secondsLeft).toBe(300);
  const ada = scene.join("Ada");
  scene.run(18_749);
  expect(scene.result).toBeNull();
  expect(scene.step()).toEqual([{ type: "end", result: { winner: 0, score: 50 } }]);
  scene.aim(ada, 500, 500);
  const hash = scene.hash();
  expect(scene.run(5)).toEqual([]);
  expect([scene.hash(), scene.secondsLeft]).toEqual([hash, 0]);
});

test("rule 18: a new player joins the team with the fewest members", () => {
  const world = new World({ teams: 3 });
  const join = () => world.standing(world.join("Ada"));
  const first = Array.from({ length: 6 }, join);
  expect(first.map(({ team }) => team)).toEqual([0, 1, 2, 0, 1, 2]);
  world.leave(first[1].id);
  expect(join()).toMatchObject({ id: 7, team: 1 });
});

test("rule 18: free-for-all makes each player a team", () => {
  const world = new World({ freeForAll: true });
  const players = Array.from({ length: 20 }, () => world.join("Ada"));
  world.leave(players[4]);
  world.join("Bo");
  world.join("Cy");
  expect(new Set(world.standings().map(({ team }) => team)).size).toBe(21);
});

test("rule 19: a team's score is the summed size of its cells, and the highest wins", () => {
  const scene = new Scene({ seconds: 0.016 });
  scene.player([50, 50, 60], [100, 50, 40]);
  scene.player([400, 400, 120]);
  const third = scene.player([50, 200, 30]);
  expect(scene.scores()).toEqual([130, 120]);
  scene.leave(third);
  expect(scene.scores()).toEqual([100, 120]);
  scene.step();
  expect(scene.view(null).result).toEqual({ winner: 1, score: 120 });
});

test("rule 19: equal scores are a draw", () => {
  const scene = new Scene({ seconds: 0.016 });
  scene.player([50, 50, 70]);
  scene.player([400, 400, 70]);
  scene.step();
  expect(scene.result).toEqual({ winner: null, score: 70 });
});

test("a player who leaves is gone at once, with all their cells", () => {
  const scene = new Scene();
  const gone = scene.player([250, 250, 900], [100, 100, 50]);
  const stays = scene.player([252, 250, 50]);
  scene.leave(gone);
  expect(scene.view(null).cells).toHaveLength(1);
  expect(scene.run(3)).toEqual([]);
  expect([scene.has(gone), scene.has(stays)]).toEqual([false, true]);
  expect(() => scene.split(gone)).toThrow("there is no player 1 in this world");
});

test("a bad seed, setting or name is refused with its cause", () => {
  expect(() => new World({ seed: 0.5 })).toThrow("seed must be a whole number, not 0.5");
  expect(() => new World({ teams: 1 })).toThrow("teams must be a whole number from 2 to 8");
  expect(() => new World().join(undefined)).toThrow("name must be a string");
});

test("a player who leaves while waiting does not come back", () => {
  const scene = new Scene();
  const prey = scene.player([250, 250, 50]);
  scene.player([250, 250, 900]);
  scene.step();
  scene.leave(prey);
  expect(scene.run(200)).toEqual([]);
});
