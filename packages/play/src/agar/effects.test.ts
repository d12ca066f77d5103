import { World } from "@arcade/agar-engine";
import { expect, it } from "vitest";
import { findEffects } from "./effects.js";

it("sees a burst though the eater has already shrunk, as it has between two views from a server", () => {
  const world = new World({ seed: 1, spikes: 0, pellets: 0 });
  const now = world.view(world.join("Ada"));
  const [cell] = now.cells;
  const spike = { id: cell.id + 1, x: cell.x + 5, y: cell.y, size: 400 };
  const before = { ...now, tick: now.tick - 1, spikes: [spike] };
  expect(findEffects(before, now)).toEqual([{ type: "burst", spike, by: cell }]);
  expect(findEffects(before, { ...now, spikes: [spike] })).toEqual([]);
});
