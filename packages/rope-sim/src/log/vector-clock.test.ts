import { expect, test } from "vitest";
import { playMatch } from "../match/match.js";
import { formatLog } from "./log.js";
import { VectorClock } from "./vector-clock.js";

test("entries stand in the log's order, and a merge takes the larger of each", () => {
  const [one, other] = [new VectorClock(), new VectorClock()];
  const first = one.tick("referee");
  one.tick("referee");
  for (const entity of ["referee", "coach-1", "contestant-1-5", "coach-2", "contestant-2-1"] as const)
    other.tick(entity);
  one.merge(other.read());
  expect(one.read()).toEqual([2, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0]);
  expect(first[0]).toBe(1);
});

test("a clock of another size, or an unknown entity, is refused", () => {
  expect(() => new VectorClock().merge([1])).toThrow("13 entries, not 1");
  expect(() => new VectorClock().tick("contestant-1-9")).toThrow("no entry for contestant-1-9");
});

test("the log has clock columns, their header and their legend only when events have clocks", async () => {
  const { events } = await playMatch({ seed: 1 });
  const clock = new VectorClock();
  const lines = formatLog(events.map((event) => ({ ...event, clock: clock.tick(event.entity) }))).split("\n");
  expect(lines[2].indexOf("VCk")).toBe(lines[3].indexOf("PS") + 3);
  expect(lines[3]).toMatch(/NB PS {3}0 {3}1 .* 11 {2}12$/);
  expect(lines[4]).toMatch(/-- -- {3}1( {3}0){12}$/);
  expect(lines.at(-3)).toMatch(/^VCk: /);
  expect(formatLog(events)).not.toContain("VCk");
});
