import { expect, test } from "vitest";
import { playMatch } from "../match/match.js";
import { shivizFormatter } from "./shiviz.js";

async function traced(seed) {
  const { events } = await playMatch({ seed, coaches: ["random", "thrifty"] });
  const [pattern, blank, ...lines] = events.map(shivizFormatter()).join("").split("\n");
  const found = [...lines.join("\n").matchAll(new RegExp(pattern, "g"))];
  expect([blank, found.length]).toEqual(["", events.length]);
  return found.map(({ groups }, index) => ({ ...events[index], host: groups.host, clock: JSON.parse(groups.clock) }));
}
const precedes = (one, other) => other.clock[one.host] >= one.clock[one.host];

test("each host counts from 1 by 1, and knows all that the events it has heard of knew", async () => {
  const seen = {};
  for (const { host, clock } of await traced(1)) {
    seen[host] = [...(seen[host] ?? []), clock];
    expect(clock[host]).toBe(seen[host].length);
    for (const [other, count] of Object.entries(clock)) {
      expect(Object.entries(seen[other][count - 1]).every(([name, known]) => clock[name] >= known)).toBe(true);
    }
  }
});

test("a trial's start and a game's end follow all before them, while some events are concurrent", async () => {
  const events = await traced(2);
  for (const event of events.filter(({ action }) => action === "startTrial" || action === "declareGameWinner")) {
    expect(events.slice(0, event.number).every((earlier) => precedes(earlier, event))).toBe(true);
  }
  expect(events.slice(1).some((event, index) => !precedes(events[index], event))).toBe(true);
});
