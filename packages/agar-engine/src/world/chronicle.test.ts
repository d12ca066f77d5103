import { expect, test } from "vitest";
import { brawl, Scene } from "../testing.js";
import { LeadWatch } from "./lead.js";

const storyOf = (scene, id) => scene.view(id, { story: true }).story;

test("a player who is eaten is told by whom and of that life, until they are back", () => {
  const scene = new Scene({ tickMs: 100, seconds: 10, spawnReach: 0 });
  const [hunter, prey, mate] = [scene.player([100, 250, 900]), scene.player([300, 250, 100]), scene.bystander()];
  scene.food(300, 250, 10);
  scene.run(20);
  scene.state.bodies.x[scene.state.players.get(hunter).cells[0]] = 300;
  scene.step();
  const life = { peak: 110, secondsAlive: 2.1, foodEaten: 1, cellsEaten: 0, kills: 0, deaths: 1, bestRank: 2 };
  expect(storyOf(scene, prey).death).toEqual({ by: { id: hunter, name: "Player 1", team: 0 }, life });
  expect(storyOf(scene, mate)).toMatchObject({
    kills: [{ tick: 21, player: { id: prey }, by: { id: hunter } }],
    teammates: [{ id: hunter, x: 300, y: 250, size: 1010 }],
  });
  scene.run(79);
  expect(storyOf(scene, prey)).toMatchObject({ death: null, figures: { ...life, secondsAlive: 7 } });
  expect(storyOf(scene, null).history.at(-1)).toEqual({ tick: 100, scores: [1011, 50] });
  expect(scene.view(prey)).not.toHaveProperty("story");
});

test("the figures agree with the events, and no size passes the peak", () => {
  const events = [];
  const scene = brawl({ seed: 3, pellets: 100 }, 600, (world, more) => {
    events.push(...more);
    for (const { id, size } of world.standings()) expect(world.figures(id).peak).toBeGreaterThan(size - 1e-6);
  });
  const count = (type, role, id) => events.filter((event) => event.type === type && event[role] === id).length;
  expect(events.map(({ type }) => type)).toContain("death");
  for (const { id } of scene.standings()) {
    const [cellsEaten, kills, deaths] = [
      count("eat", "player", id),
      count("death", "by", id),
      count("death", "player", id),
    ];
    expect(scene.figures(id)).toMatchObject({ cellsEaten, kills, deaths });
  }
});

test("in free-for-all the history has the leader and oneself, at 0 before one came", () => {
  const scene = new Scene({ tickMs: 1000, seconds: 60, freeForAll: true });
  scene.player([100, 100, 900]);
  scene.run(2);
  const late = scene.player([400, 400, 70]);
  scene.step();
  expect(storyOf(scene, late).history.map(({ scores }) => scores.join())).toEqual(["900,0", "900,0", "900,70"]);
});

test("a lead that flickers or is slight is no change, and one that lasts is", () => {
  const watch = new LeadWatch();
  const ranked = [0, 1].map((team) => ({ id: team, name: "", team }));
  const holderAfter = (...reds) => {
    for (const red of reds) watch.look(0, { scores: [100, red], ranked });
    return watch.lead?.player.team;
  };
  expect(holderAfter(50, 200, 50, 200, 200, 50)).toBeUndefined();
  expect(holderAfter(50, 50)).toBe(0);
  expect(holderAfter(...new Array(20).fill(104))).toBe(0);
  expect(holderAfter(200, 200, 200)).toBe(1);
});
