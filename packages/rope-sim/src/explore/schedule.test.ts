import { expect, test } from "vitest";
import { replaySchedule } from "./explore.js";
import { matchScenario } from "./match-scenario.js";

test("a version 1 token that someone kept still runs the same schedule", async () => {
  const { kind, trace } = await replaySchedule(matchScenario("lost-signal"), "v1-pct3x1397-3338951774");
  expect([kind, trace.length]).toEqual(["deadlock", 1959]);
});
