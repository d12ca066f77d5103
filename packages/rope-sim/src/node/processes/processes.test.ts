import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { posixTest } from "../../../../../tools/config/posix-test.js";
import { playMatch } from "../../match/match.js";
import { playMatchIn } from "../modes.js";
import { SILENCE_MS } from "../rpc/watchdog.js";

const trialsOf = ({ events }) =>
  events
    .filter(({ action }) => action === "assertTrialDecision")
    .map(({ snapshot }) => [snapshot.position, snapshot.teams.map(({ rope, pull }) => [[...rope].sort(), pull])]);

describe.each([
  ["messages", 17],
  ["rmi", 18],
])("%s", (mode, count) => {
  test(`plays the match that local plays, in ${count} processes`, async () => {
    const options = { seed: 3, coaches: ["random", "thrifty"] };
    const pids = new Set();
    const match = await playMatchIn(mode, { ...options, onHost: (_name, { id }) => pids.add(id) });
    expect(trialsOf(match)).toEqual(trialsOf(await playMatch(options)));
    expect(pids.size).toBe(count);
    expect(match.events.every(({ clock }) => clock !== undefined)).toBe(mode === "rmi");
  });
});

/** Plays an `rmi` match. `meddle` sees each start and each event, with the process ids so far. */
async function toFailureReport(meddle, options = {}) {
  const pids = new Map();
  const onHost = (name, { id }) => meddle(name, pids.set(name, id));
  const onEvent = ({ number }) => meddle(number, pids);
  const coaches = [() => new Promise(() => {}), "strongest"];
  const error = await playMatchIn("rmi", { seed: 1, coaches, onHost, onEvent, ...options }).catch((thrown) => thrown);
  for (const pid of pids.values()) expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  return error;
}

const folder = mkdtempSync(join(tmpdir(), "rope-coaches-"));
afterAll(() => rmSync(folder, { recursive: true }));

function coachModule(source) {
  const path = join(mkdtempSync(join(folder, "coach-")), "coach.mjs");
  writeFileSync(path, source);
  return pathToFileURL(path);
}

// One at a time: several matches starting at once can starve a launcher past the limit of silence.
describe("faults", () => {
  posixTest.each([
    ["bench", "SIGSTOP", "bench"],
    ["registry", "SIGSTOP", 2],
    ["registry", "SIGKILL", "registry"],
    ["contestant-2-4", "SIGKILL", 2],
  ])("%s gets %s at %s: it is named, and no process is left", async (victim, signal, moment) => {
    const error = await toFailureReport((now, pids) => now === moment && process.kill(pids.get(victim), signal));
    expect(error).toMatchObject({ code: "part-lost", message: expect.stringMatching(`^${victim} was lost`) });
  });

  test("giving up leaves no process", async () => {
    const stop = new AbortController();
    expect(await toFailureReport((now) => now === "bench" && stop.abort("enough"), { signal: stop.signal })).toBe(
      "enough",
    );
  });

  test("a coach's module that throws is named", async () => {
    const coaches = ["strongest", coachModule('export default () => { throw new Error("no idea"); };')];
    expect((await toFailureReport(() => {}, { coaches })).message).toBe("coach 2 failed: no idea");
  });
});

test("coaches that block their threads for longer than a silence are no fault", async () => {
  const block = `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${SILENCE_MS + 2000})`;
  const inProcess = coachModule(`export default () => { ${block}; return [1, 2, 3]; };`);
  const inLauncher = () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SILENCE_MS + 2000);
    return [3, 4, 5];
  };
  const settings = { games: 1, trials: 1 };
  const match = await playMatchIn("messages", { seed: 1, settings, coaches: [inProcess, inLauncher] });
  expect(match.games).toHaveLength(1);
});
