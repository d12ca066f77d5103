import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { COACHES, playMatch } from "../../index.js";
import { playMatchIn } from "../index.js";

const folder = mkdtempSync(join(tmpdir(), "coaches-"));
afterAll(() => rmSync(folder, { recursive: true }));

function coachModule(name, source) {
  writeFileSync(join(folder, `${name}.mjs`), source);
  return pathToFileURL(join(folder, `${name}.mjs`));
}

/** What timing may not change: each trial's trios, strengths and mark, and the results. */
function essence({ events, games, winner }) {
  const trials = events
    .filter(({ action }) => action === "assertTrialDecision")
    .map(({ snapshot: { teams, position } }) => ({
      position,
      teams: teams.map(({ rope, contestants }) => [rope.toSorted(), contestants.map(({ strength }) => strength)]),
    }));
  return { trials, games, winner, events: events.length };
}

test("13 threads play the match that local does, and their events come in order", async () => {
  const options = { seed: 3, coaches: ["thrifty", "random"], settings: { games: 9 } };
  const [heard, hosts] = [[], new Map()];
  const result = await playMatchIn("monitors", {
    ...options,
    onEvent: ({ number }) => heard.push(number),
    onHost: (name, { id }) => hosts.set(name, id),
  });
  expect(essence(result)).toEqual(essence(await playMatch(options)));
  expect(heard).toEqual([...result.events.keys()]);
  expect(new Set(hosts.values()).size).toBe(13);
});

test("a function and a module draw what they draw in local, and a module's timer holds nothing up", async () => {
  const pick = "export default (_, random) => (random() < 0.5 ? [1, 2, 3] : [3, 4, 5]);";
  const options = {
    seed: 4,
    coaches: [COACHES.random.pick, coachModule("coin", `setInterval(() => {}, 1e6); ${pick}`)],
  };
  const local = await playMatchIn("local", { ...options, coaches: [options.coaches[0], coachModule("calm", pick)] });
  expect(essence(await playMatchIn("monitors", options))).toEqual(essence(local));
});

test.each([
  [
    "exits",
    "export default () => process.exit(0)",
    "part-lost",
    /coach-2 \(thread \d+\) was lost: it exited with code 0/,
  ],
  [
    "crashes",
    "export default () => new Promise(() => setImmediate(() => { throw Error('bang') }))",
    "part-lost",
    /coach-2.*bang/,
  ],
  ["throws", "export default () => { throw Error('no idea') }", "coach-failed", /coach 2 failed: no idea/],
  ["picks badly", "export default () => [1, 1, 2]", "bad-pick", /coach 2 picked \[1, 1, 2\]/],
  ["has no coach", "export const x = 1", "unknown-coach", /default export/],
])("a thread that %s ends the match and is named", async (name, source, code, message) => {
  const match = playMatchIn("monitors", { seed: 1, coaches: ["random", coachModule(name, source)] });
  await expect(match).rejects.toMatchObject({ name: "RopeError", code, message: expect.stringMatching(message) });
});

test("an abort ends threads that wait, spin or await a person", async () => {
  const controller = new AbortController();
  const person = () => new Promise(() => controller.abort(new Error("enough")));
  const coaches = [person, coachModule("spinner", "export default () => { for (;;); }")];
  await expect(playMatchIn("monitors", { seed: 1, coaches, signal: controller.signal })).rejects.toThrow("enough");
});

test.each(["onEvent", "onHost"])("an %s that throws fails the match with its error", async (listener) => {
  const fail = () => {
    throw new Error("disk full");
  };
  await expect(playMatchIn("monitors", { seed: 1, [listener]: fail })).rejects.toThrow("disk full");
});

test("a bad mode, coach or seed, or an earlier abort, is refused before any thread starts", async () => {
  const hosts = [];
  const play = (mode, options) => playMatchIn(mode, { seed: 1, onHost: (name) => hosts.push(name), ...options });
  await expect(play("fibres")).rejects.toMatchObject({ code: "unknown-mode" });
  await expect(play("monitors", { coaches: ["nobody", "random"] })).rejects.toMatchObject({ code: "unknown-coach" });
  await expect(play("monitors", { coaches: [new URL("data:,1"), "random"] })).rejects.toThrow("must be a file");
  await expect(play("monitors", { seed: -1 })).rejects.toMatchObject({ code: "bad-seed" });
  await expect(play("monitors", { signal: AbortSignal.abort(new Error("late")) })).rejects.toThrow("late");
  expect(hosts).toEqual([]);
});
