import { expect, test } from "vitest";
import { parseSettings } from "../settings/settings.js";
import { distance, Scene } from "../testing.js";
import { findSpawnPoint } from "./spawn.js";

const points = (count, options) =>
  Array.from({ length: count }, (_, team) => Object.values(findSpawnPoint(team, parseSettings(options))));

test("rule 3: a player starts as one cell of size 50 within 150 of the team's spawn point", () => {
  for (let seed = 0; seed < 20; seed++) {
    const scene = new Scene({ seed });
    for (const home of [50, 450]) {
      const [cell, ...others] = scene.cells(scene.join("Ada"));
      expect([cell.size, others]).toEqual([50, []]);
      expect(Math.max(Math.abs(cell.x - home), Math.abs(cell.y - home))).toBeLessThanOrEqual(150);
    }
  }
});

test("rule 3: of the 16 spots, the one furthest from opponents is taken", () => {
  const threat = { x: 400, y: 400 };
  for (let seed = 0; seed < 10; seed++) {
    // A world that tries fewer spots draws the first few of the same 16.
    const rooms = Array.from({ length: 16 }, (_, index) => {
      const scene = new Scene({ seed, spawnSpots: index + 1 });
      scene.state.addCell(scene.state.players.add("Threat"), threat.x, threat.y, 500);
      return distance(scene.cells(scene.join("Ada"))[0], threat);
    });
    expect(rooms[15]).toBeGreaterThan(Math.max(...rooms) - 4); // an edge may move a cell off its spot
    expect(rooms[15]).toBeGreaterThan(90);
  }
});

test("rule 3: a player who lost every cell comes back after 3 s, with no protection", () => {
  const scene = new Scene({ spawnReach: 0 });
  const prey = scene.player([50, 50, 80]);
  const hunter = scene.player([50, 50, 500]);
  expect(scene.step()).toContainEqual({ type: "death", player: prey, by: hunter });
  expect(scene.run(187)).toEqual([]);
  expect(scene.step()).toEqual([{ type: "respawn", player: prey }]);
  expect(scene.cells(prey)).toMatchObject([{ x: 50, y: 50, size: 50 }]);
  expect(scene.step()).toContainEqual({ type: "death", player: prey, by: hunter });
});

test("rule 18: two teams spawn in opposite corners, and more are spread evenly round the board", () => {
  expect(points(2, {}).join(" ")).toBe("50,50 450,450");
  expect(points(2, { boardSize: 1000 }).join(" ")).toBe("100,100 900,900");
  expect(points(8, { teams: 8 }).join(" ")).toBe("50,50 250,50 450,50 450,250 450,450 250,450 50,450 50,250");
});

test("spawn points in free-for-all cover the whole board evenly", () => {
  const all = points(400, { freeForAll: true });
  for (const quarter of [0, 1, 2, 3]) {
    const count = all.filter(([x, y]) => Number(x > 250) + 2 * Number(y > 250) === quarter).length;
    expect(Math.abs(count - 100)).toBeLessThan(10);
  }
});
