import * as v from "valibot";
import { expect, test } from "vitest";
import type { CoachView } from "../coaches/coaches.js";
import { playMatch } from "../match/match.js";
import { coachViewSchema, matchEventSchema, setupSchema } from "./schemas.js";

test("every event and view of a match comes through JSON and its schema unchanged", async () => {
  const views: CoachView[] = [];
  const noting = (view: CoachView) => {
    views.push(view);
    return [1, 2, 3];
  };
  const { events } = await playMatch({ seed: 3, coaches: [noting, "random"] });
  expect(v.parse(v.array(matchEventSchema), JSON.parse(JSON.stringify(events)))).toEqual(events);
  expect(v.parse(v.array(coachViewSchema), JSON.parse(JSON.stringify(views)))).toEqual(views);
  expect(v.is(matchEventSchema, { ...events[0], clock: new Array(13).fill(0) })).toBe(true);
  expect(v.is(matchEventSchema, { ...events[0], clock: [1, 2] })).toBe(false);
  expect(v.is(coachViewSchema, { ...views[0], team: [] })).toBe(false);
});

test("a bad setup fails with the message of the rule that it breaks", () => {
  const message = (setup: unknown) => v.safeParse(setupSchema, setup).issues?.[0].message;
  expect(message({ seed: -1, settings: {} })).toContain("the seed must be a whole number");
  expect(message({ seed: 1, settings: { games: 0 } })).toContain("setting games");
});
