import { expect, test } from "vitest";
import { arcade } from "../../../command/testing.js";

const explored = (...args) => JSON.parse(arcade(["rope", "explore", "--seed", "1", "--json", ...args]).stdout);

test("a search on several threads reports the failure that one thread finds first", () => {
  const alone = explored("--bug", "lost-signal", "--schedules", "1000");
  expect(alone.failure.kind).toBe("deadlock");
  expect(explored("--bug", "lost-signal", "--schedules", "5000")).toEqual(alone);
});

test("a search of more than one batch runs to its end", () => {
  expect(explored("--schedules", "1001")).toMatchObject({ schedules: 1001, failure: null });
});
