import { expect, test } from "vitest";
import { Replay } from "../replay/replay.js";
import { AgarEnvironment } from "./environment.js";

const RIGHT = { dx: 50, dy: 0 };
const NEAREST_FOOD = 54;

test("rewards add up to the change in size, and observations keep their shape, through death to the end", () => {
  const environment = new AgarEnvironment({ seconds: 30.1, boardSize: 200, level: "hard", freeForAll: true });
  const { info } = environment.reset(2);
  const steps = [environment.step(RIGHT)];
  while (!steps.at(-1).terminated) steps.push(environment.step({ dx: 0, dy: 0 }));
  expect(steps).toHaveLength(189);
  expect(steps.some((step) => step.info.size === 0)).toBe(true);
  expect(steps.reduce((size, { reward }) => size + reward, info.size)).toBeCloseTo(steps.at(-1).info.size);
  for (const { observation } of steps) {
    expect(observation.filter((value) => Math.abs(value) <= 1)).toHaveLength(environment.describe().observation.size);
  }
  expect(() => environment.step(RIGHT)).toThrow(/the episode is over/);
  expect(environment.reset().info.seed).toBe(3);
});

test("the observation points at the nearest food, and whoever follows it grows", () => {
  const environment = new AgarEnvironment({ seats: 1, views: true });
  let { observation, info } = environment.reset(1);
  const { camera, food } = info.view;
  const nearest = Math.min(...food.map(({ x, y }) => Math.hypot(x - camera.x, y - camera.y)));
  const toFood = () => ({ dx: observation[NEAREST_FOOD] * 100, dy: observation[NEAREST_FOOD + 1] * 100 });
  expect((Math.hypot(toFood().dx, toFood().dy) * camera.width) / 200).toBeCloseTo(nearest, 0);
  for (let step = 0; step < 100; step++) ({ observation, info } = environment.step(toFood()));
  expect(info.size).toBeGreaterThan(100);
});

test("a snapshot's replay holds its own past, and no refused action", () => {
  const original = new AgarEnvironment({ mode: "comeback" });
  original.reset(4);
  for (let step = 0; step < 30; step++) original.step({ dx: 1e4 / 3, dy: step * 99.9 });
  const copy = original.clone();
  original.step(RIGHT);
  expect(() => copy.step({ dx: Number.NaN, dy: 0 })).toThrow(RangeError);
  expect(() => copy.reset(0.5)).toThrow(/seed must be a whole number/);
  const last = Array.from({ length: 20 }, () => copy.step({ dx: -20, dy: 7 })).at(-1);

  const replay = new Replay(copy.toReplay());
  while (replay.tick < replay.ticks) replay.step();
  const { player, camera } = replay.watch(replay.players.find(({ name }) => name === "Agent").id);
  expect([replay.tick, player.size, replay.hash()]).toEqual([500, last.info.size, replay.recordedHash]);
  expect(camera.x / 250 - 1).toBeCloseTo(last.observation[0], 2);
});
