import { expect, test } from "vitest";
import { Match } from "../match/match.js";
import { Scene } from "../testing.js";
import { createBot } from "./bot.js";
import { LEVELS } from "./temperament.js";

test("each level plays a match of its own, in later rounds too", () => {
  const hashes = LEVELS.map((level) => {
    const match = new Match({ level, seconds: 2 });
    match.nextRound();
    while (!match.result) match.step();
    return match.hash();
  });
  expect(new Set(hashes).size).toBe(LEVELS.length);
});

test("an unknown level is refused by name", () => {
  expect(() => new Match({ level: "brutal" })).toThrow("level must be one of easy, normal, hard, not brutal");
});

test("only a hard bot feeds a teammate, and only a larger one", () => {
  const scene = new Scene();
  const small = scene.player([200, 250, 500]);
  scene.player([20, 20, 50]);
  const large = scene.player([250, 250, 900]);
  const action = createBot(1, "hard")(scene.view(small));
  expect(action).toMatchObject({ throw: true, dy: 0, dx: expect.toSatisfy((dx) => dx > 0) });
  expect(createBot(1, "hard")(scene.view(large)).throw).toBeFalsy();
  expect(createBot(1, "normal")(scene.view(small)).throw).toBeFalsy();
});

test.each(LEVELS)("a bot of level %s looks where it goes at its first thought", (level) => {
  const scene = new Scene();
  const player = scene.player([250, 250, 50]);
  scene.food(230, 250, 2);
  for (let seed = 1; seed <= 20; seed++) expect(createBot(seed, level)(scene.view(player)).dx).toBeLessThan(0);
});
