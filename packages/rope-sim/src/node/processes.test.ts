import { describe, expect, test } from "vitest";
import { playMatch } from "../match.js";
import { playMatchIn } from "./modes.js";

const SLOW_MS = 60_000;
const trialsOf = ({ events }) =>
  events
    .filter(({ action }) => action === "assertTrialDecision")
    .map(({ snapshot }) => [snapshot.position, snapshot.teams.map(({ rope, pull }) => [[...rope].sort(), pull])]);

describe.each([
  ["messages", 17],
  ["rmi", 18],
])("%s", { timeout: SLOW_MS }, (mode, count) => {
  test(`plays the match that local plays, in ${count} processes`, async () => {
    const options = { seed: 3, coaches: ["random", "thrifty"] };
    const pids = new Set();
    const match = await playMatchIn(mode, { ...options, onHost: (_name, { id }) => pids.add(id) });
    expect(trialsOf(match)).toEqual(trialsOf(await playMatch(options)));
    expect(pids.size).toBe(count);
    expect(match.events.every(({ clock }) => clock !== undefined)).toBe(mode === "rmi");
  });
});
