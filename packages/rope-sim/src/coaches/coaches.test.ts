import { expect, test } from "vitest";
import { randomStream } from "../common/random.js";
import { playMatch } from "../match/match.js";
import { COACHES } from "./coaches.js";

const members = (strengths) => strengths.map((strength, index) => ({ number: index + 1, strength }));
const pick = (name, team, opponents = team) =>
  COACHES[name].pick({ team: members(team), opponents: members(opponents) });

test("strongest takes the three strongest, and the lowest numbers among equals", () => {
  expect(pick("strongest", [12, 19, 12, 12, 15])).toEqual([1, 2, 5]);
});

test("thrifty takes the weakest trio that beats the other side's best", () => {
  expect(pick("thrifty", [19, 18, 17, 11, 10], [15, 15, 15, 1, 1])).toEqual([1, 3, 5]);
});

test("thrifty gives up a trial that it can only tie", () => {
  expect(pick("thrifty", [15, 15, 15, 11, 10])).toEqual([1, 4, 5]);
});

test("random comes to every trio", () => {
  const random = randomStream(1, "coach-1");
  expect(new Set(Array.from({ length: 100 }, () => COACHES.random.pick({}, random).join())).size).toBe(10);
});

test("keep-winning keeps a trio that won, and draws anew after a loss and at a game's start", async () => {
  const turns = [];
  const spy = (view, random) => {
    let drew = false;
    const trio = COACHES["keep-winning"].pick(view, () => {
      drew = true;
      return random();
    });
    turns.push({ view, trio, drew });
    return trio;
  };
  await playMatch({ seed: 2, coaches: [spy, "random"] });
  for (const [index, { view, trio, drew }] of turns.entries()) {
    const won = view.trial > 1 && view.position < turns[index - 1].view.position;
    expect(drew).toBe(!won);
    if (won) expect(trio).toEqual(turns[index - 1].trio);
  }
  expect(turns.some(({ drew }) => !drew)).toBe(true);
});
