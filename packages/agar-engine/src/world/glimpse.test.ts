import { expect, test } from "vitest";
import { Match } from "../match/match.js";
import { LiveGlimpse } from "./glimpse.js";
import { SightCache } from "./sight.js";

test("a built-in bot is shown what its view has, however old the cache", () => {
  const match = new Match({ seed: 1, boardSize: 250, startSize: 450, level: "hard" });
  const { world } = match;
  const cache = new SightCache(world.state);
  const read = ({ tick, camera, cells, spikes, food, leaderboard, player }) =>
    JSON.stringify([tick, camera, cells, spikes, food, leaderboard, player.id, player.team, player.size]);
  for (let look = 0; look < 20; look++) {
    for (let tick = 0; tick < 30; tick++) match.step();
    cache.forgetCells();
    for (const { id } of match.standings()) expect(read(new LiveGlimpse(world, id, cache))).toBe(read(world.view(id)));
  }
});
