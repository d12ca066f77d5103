import { expect, test } from "vitest";
import { Match } from "../match/match.js";
import { SEATS } from "../settings/seats.js";
import { checkCrowding } from "./crowding.js";
import { parseSettings } from "./settings.js";

test.each([
  [{ spikes: 20_000 }, "a board of 500 has room for 5590 spikes of size 400, not 20000: raise boardSize"],
  [{ spikes: 20_000, boardSize: 100 }, "a board of 100 has room for 1118 spikes"],
  [{ pellets: 1_000_000 }, "a board of 500 has room for 25000 pellets, not 1000000"],
  [{ seats: 4000, boardSize: 100 }, "a board of 100 has room for 3162 players of size 50, not 4000"],
  [{ seats: 2000, startSize: 1e6 }, "players of size 1000000, not 2000"],
  [{ seats: 4000, spawnReach: 0 }, "a spawnReach of 0 has room for 447 players of size 50, not 4000: raise spawnReach"],
])("a match of %j is refused as too crowded", (options, message) => {
  expect(() => new Match(options)).toThrow(message);
});

test("the largest counts fit a board that is large enough", () => {
  const settings = parseSettings({ boardSize: 3200, spikes: 20_000, pellets: 1_000_000 });
  expect(() => checkCrowding(SEATS.max, settings)).not.toThrow();
});
