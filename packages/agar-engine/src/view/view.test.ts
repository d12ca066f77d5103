import { expect, test } from "vitest";
import { Scene } from "../testing.js";
import { relationOf } from "./view.js";

test("a cell is my own, a teammate, prey, a threat or a peer", () => {
  const to = (owner, team, size) => relationOf({ owner: 1, team: 0, size: 100 }, { owner, team, size });
  expect([to(1, 0, 10), to(3, 0, 900)]).toEqual(["own", "teammate"]);
  expect([97.9, 98, 102, 102.1].map((size) => to(2, 1, size))).toEqual(["prey", "peer", "peer", "threat"]);
});

test("a view holds what reaches into the camera, and nothing further away", () => {
  const scene = new Scene({ pellets: 2 });
  const me = scene.player([250, 250, 50]);
  const giant = scene.player([420, 250, 30_000], [250, 400, 50]);
  scene.spike(250, 295);
  scene.spike(250, 305);
  scene.food(200, 250, 20);
  scene.setPellets([260, 260], [10, 10]);
  const view = scene.view(me);
  expect(view.cells).toMatchObject([
    { owner: me, team: 0, name: "Player 1", size: 50 },
    { owner: giant, team: 1, size: 30_000 },
  ]);
  expect(view.spikes).toMatchObject([{ y: 295 }]);
  expect(view.food).toMatchObject([{ x: 260, size: 2, team: null }, { x: 200 }]);
  expect(view).toMatchObject({ player: { id: me, rank: 2, respawnSeconds: null }, watching: false, players: 2 });
  expect(view.leaderboard.map(({ id }) => id)).toEqual([giant, me]);
});

test("a view holds the player's own cells even off the screen", () => {
  const scene = new Scene();
  expect(scene.view(scene.player([10, 10, 50], [490, 490, 50])).cells).toHaveLength(2);
});

test("a view is plain data that later ticks leave alone, and its ids last", () => {
  const scene = new Scene();
  const other = scene.player([240, 240, 50]);
  const me = scene.player([250, 250, 50]);
  const view = scene.view(me);
  const copy = JSON.parse(JSON.stringify(view));
  scene.leave(other);
  scene.aim(me, 0, 0);
  scene.run(5);
  expect(view).toEqual(copy);
  expect(scene.view(me).cells.map(({ id }) => id)).toEqual([view.cells[0].id]);
});

test("the camera of an eaten player stays where they were, with a countdown", () => {
  const scene = new Scene();
  const me = scene.player([250, 250, 50]);
  scene.player([252, 250, 500]);
  scene.run(64);
  expect(scene.view(me)).toMatchObject({ camera: { x: 250, y: 250 }, player: { size: 0, respawnSeconds: 2 } });
});

test("a watcher follows a player or sees the whole board", () => {
  const scene = new Scene({ pellets: 300, spikes: 20 });
  const player = scene.join("Ada");
  expect(scene.view(player, { watching: true })).toEqual({ ...scene.view(player), watching: true });
  expect(scene.view(null)).toMatchObject({
    player: null,
    watching: true,
    food: { length: 300 },
    spikes: { length: 20 },
  });
});

test("a view's size does not grow with the number of teams in free-for-all", () => {
  const scene = new Scene({ freeForAll: true });
  const players = Array.from({ length: 40 }, () => scene.join("Ada"));
  expect(scene.view(players[39])).toMatchObject({ scores: [], leaderboard: { length: 10 }, player: { rank: 40 } });
});
