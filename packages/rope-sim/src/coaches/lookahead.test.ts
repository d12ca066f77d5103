import { expect, test } from "vitest";
import { playMatch } from "../match/match.js";

test.each([1, 2])("lookahead beats strongest as team %i", async (side) => {
  const coaches = side === 1 ? ["lookahead", "strongest"] : ["strongest", "lookahead"];
  let wins = 0;
  for (let seed = 0; seed < 20; seed++) if ((await playMatch({ seed, coaches })).winner === side) wins++;
  expect(wins).toBeGreaterThanOrEqual(19);
});

test("lookahead finishes a game far too long to search whole", async () => {
  const settings = { games: 1, trials: 99, knockOut: 99, shift: "unit" };
  const { games } = await playMatch({ seed: 1, coaches: ["lookahead", "lookahead"], settings });
  expect(games[0].trials).toBe(99);
});
