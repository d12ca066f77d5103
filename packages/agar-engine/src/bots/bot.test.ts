import { describe, expect, test } from "vitest";
import { Match } from "../match/match.js";
import { ticksIn } from "../settings/settings.js";
import { distance, Scene } from "../testing.js";
import type { WorldEvent } from "../view/events.js";
import type { PlayerId } from "../view/view.js";
import { createBot, THINK_SECONDS } from "./bot.js";

/** Lets a bot play one of the scene's players, and returns what happened. */
function play(scene: Scene, player: PlayerId, seed: number, ticks: number, eachTick = () => {}) {
  const bot = createBot(seed);
  const events: WorldEvent["type"][] = [];
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % ticksIn(THINK_SECONDS, scene.settings) === 0) scene.act(player, bot(scene.view(player)));
    eachTick();
    events.push(...scene.step().map(({ type }) => type));
  }
  return events;
}

/** Steers a player straight at another's cell. */
const hunt = (scene: Scene, hunter: PlayerId, prey: PlayerId) => () => {
  const [cell] = scene.cells(prey);
  if (cell) scene.aim(hunter, cell.x, cell.y);
};

describe.each([1, 2, 3, 4, 5])("the bot of seed %d", (seed) => {
  test("grazes all the food in sight", () => {
    const scene = new Scene();
    const bot = scene.player([250, 250, 50]);
    for (const x of [230, 255, 275]) scene.food(x, x / 2 + 110, 2);
    play(scene, bot, seed, 150);
    expect(scene.sizes(bot)).toEqual([56]);
  });

  test("roams when it sees nothing", () => {
    const scene = new Scene();
    const bot = scene.player([10, 10, 50]);
    play(scene, bot, seed, 80);
    expect(distance(scene.cells(bot)[0], { x: 10, y: 10, size: 0 })).toBeGreaterThan(40);
  });

  test("chases prey rather than a pellet", () => {
    const scene = new Scene();
    const bot = scene.player([250, 250, 95]);
    scene.player([280, 250, 80]);
    scene.food(220, 250, 2);
    expect(play(scene, bot, seed, 50)).toContain("death");
    expect(scene.sizes(bot)).toEqual([175]);
  });

  test("neither chases a teammate nor takes the food beside it", () => {
    const scene = new Scene();
    const bot = scene.player([250, 250, 300]);
    scene.bystander();
    scene.player([280, 250, 50]);
    scene.food(274, 250, 2);
    scene.food(215, 250, 2);
    expect(createBot(seed)(scene.view(bot))).toMatchObject({ dx: expect.toSatisfy((dx) => dx < 0), split: false });
  });

  test("flees a hunter for half a minute, and keeps out of the corners", () => {
    const scene = new Scene();
    const bot = scene.player([110, 110, 100]);
    const hunter = scene.player([135, 135, 190]);
    let nearestCorner = Infinity;
    const events = play(scene, bot, seed, 1875, () => {
      hunt(scene, hunter, bot)();
      for (const { x, y } of scene.cells(bot)) {
        nearestCorner = Math.min(nearestCorner, Math.hypot(Math.min(x, 500 - x), Math.min(y, 500 - y)));
      }
    });
    expect(events).not.toContain("death");
    expect(nearestCorner).toBeGreaterThan(30);
  });

  test("leaves alone the food that a threat sits by", () => {
    const scene = new Scene();
    const bot = scene.player([250, 250, 50]);
    scene.player([300, 250, 90]);
    scene.food(290, 250, 20);
    play(scene, bot, seed, 100);
    expect(scene.thrown).toHaveLength(1);
  });

  test.each([
    ["a half could not eat the prey", (scene: Scene) => scene.player([280, 250, 700])],
    ["another opponent would eat a half", (scene: Scene) => scene.player([280, 250, 100], [310, 260, 900])],
    ["the prey could not see it coming", (scene: Scene) => scene.player([250, 315, 80])],
    [
      "a half would burst on a spike",
      (scene: Scene) => {
        scene.player([280, 250, 100]);
        scene.spike(300, 250);
      },
    ],
  ])("does not split when %s", (_, arrange) => {
    const scene = new Scene();
    const player = scene.player([250, 250, 1000]);
    arrange(scene);
    const bot = createBot(seed);
    expect(Array.from({ length: 50 }, () => bot(scene.view(player)).split)).not.toContain(true);
  });

  test("goes round a spike that would burst it", () => {
    const scene = new Scene();
    const bot = scene.player([200, 250, 1000]);
    scene.spike(240, 250);
    scene.food(290, 250, 20);
    expect(play(scene, bot, seed, 250)).not.toContain("explode");
    expect(scene.sizes(bot)).toEqual([1020]);
  });

  test("passes straight under a spike while it is small", () => {
    const scene = new Scene();
    const bot = scene.player([220, 250, 50]);
    scene.spike(240, 250);
    scene.food(270, 250, 2);
    play(scene, bot, seed, 20);
    expect(scene.cells(bot)[0]).toMatchObject({ x: expect.closeTo(240), y: expect.closeTo(250) });
  });

  test("knows nothing of what lies outside its camera", () => {
    const [empty, crowded] = [new Scene(), new Scene()];
    for (const scene of [empty, crowded]) scene.player([250, 250, 50]);
    crowded.player([250, 305, 300]);
    crowded.food(250, 200, 40);
    expect(createBot(seed)(crowded.view(1))).toEqual(createBot(seed)(empty.view(1)));
  });
});

test("bots split at prey that is too fast to chase; most kill it, and some miss", () => {
  const outcomes = Array.from({ length: 40 }, (_, seed) => {
    const scene = new Scene();
    const bot = scene.player([150, 250, 600]);
    scene.act(scene.player([170, 250, 200]), { dx: 40, dy: 0 });
    return play(scene, bot, seed, 200).join(" ");
  });
  expect(outcomes.filter((events) => events.startsWith("split eat death")).length).toBeGreaterThan(20);
  expect(outcomes).toContain("split");
});

test("in a minute's match bots grow, kill, and seldom turn back", () => {
  const match = new Match({ seed: 1, seconds: 60 });
  const trail: { x: number; y: number }[] = [];
  let deaths = 0;
  while (!match.result) {
    deaths += match.step().filter(({ type }) => type === "death").length;
    if (match.tick % 10 === 0) trail.push(match.watch(1).camera);
  }
  const steps = trail.slice(1).map(({ x, y }, index) => ({ x: x - trail[index].x, y: y - trail[index].y }));
  const turnsBack = steps.slice(1).filter(({ x, y }, index) => x * steps[index].x + y * steps[index].y < 0);
  expect(match.scores()[0] + match.scores()[1]).toBeGreaterThan(1500);
  expect(deaths).toBeGreaterThan(0);
  expect(turnsBack.length / steps.length).toBeLessThan(0.1);
});

test.each([{ baseSpeed: 0, sizeSpeed: 0 }, { boardSize: 100, startSize: 50_000 }, { tickMs: 1000 }, { overhang: 1 }])(
  "bots play to the end under the odd settings %o",
  (settings) => {
    const match = new Match({ seconds: 3, ...settings });
    while (!match.result) match.step();
    expect(match.result.score).toBeGreaterThanOrEqual(250);
  },
);

test("a level in the seed's place is refused", () => {
  expect(() => createBot("hard")).toThrow('seed must be a whole number, not "hard"');
});
