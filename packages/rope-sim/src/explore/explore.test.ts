import { expect, test } from "vitest";
import { explore, replaySchedule } from "../index.js";
import { BenchRegion, benchState } from "../regions/bench.js";
import { PlaygroundRegion, playgroundState } from "../regions/playground.js";
import { BUGS } from "./bugs.js";
import { watchExploration } from "./explore.js";
import { matchScenario } from "./match-scenario.js";

const shelf =
  (looksAgain) =>
  ({ monitor }) => {
    const region = monitor("shelf", { items: 0 });
    const stocked = region.condition("stocked");
    const put = () =>
      region.withLock(async () => {
        region.state.items++;
        stocked.signalAll();
      });
    const take = () =>
      region.withLock(async () => {
        if (region.state.items === 0) await stocked.wait();
        while (looksAgain && region.state.items === 0) await stocked.wait();
        if (--region.state.items < 0) throw new Error("took from an empty shelf");
      });
    return { tasks: { put1: put, put2: put, take1: take, take2: take } };
  };

test("a user's own region fails with if, and passes with while", async () => {
  const { failure } = await explore(shelf(false));
  expect(failure).toMatchObject({ kind: "broken-rule", message: "took from an empty shelf" });
  expect(await replaySchedule(shelf(false), failure.token)).toEqual(failure);
  expect(await explore(shelf(true))).toEqual({ schedules: 1000, failure: null });
});

const WAIT = "taker did not await wait() on stocked in shelf";
const LOCK = "taker did not await withLock() of shelf";
test.each(
  Object.entries({
    "wait in a while": [
      WAIT,
      ({ lock, empty, stocked }) =>
        lock(async () => {
          while (empty()) stocked.wait();
        }),
    ],
    "wait in an if": [
      WAIT,
      ({ lock, empty, stocked }) =>
        lock(async () => {
          if (empty()) stocked.wait();
        }),
    ],
    "wait before a throw": [
      WAIT,
      ({ lock, empty, stocked }) =>
        lock(async () => {
          if (empty()) stocked.wait();
          if (empty()) throw new Error("empty");
        }),
    ],
    "a function that waits": [
      WAIT,
      ({ lock, empty, stocked }) =>
        lock(async () => {
          void (async () => {
            while (empty()) await stocked.wait();
          })();
        }),
    ],
    withLock: [
      LOCK,
      async ({ lock }) => {
        lock(async () => {});
      },
    ],
    "withLock in a loop": [
      LOCK,
      async ({ lock }) => {
        for (;;) lock(async () => {});
      },
    ],
    "withLock inside a lock": [
      LOCK,
      ({ lock }) =>
        lock(async () => {
          lock(async () => {});
        }),
    ],
    "two functions that lock": [
      LOCK,
      async ({ lock }) => {
        for (const _ of [1, 2]) void (async () => await lock(async () => {}))();
      },
    ],
  }),
)("a lost await of %s names its task, from any seed", async (_, [message, take]) => {
  const scenario = ({ monitor }) => {
    const { state, withLock: lock, condition } = monitor("shelf", { items: 0 });
    const stocked = condition("stocked");
    const put = () =>
      lock(async () => {
        state.items++;
        stocked.signalAll();
      });
    return { tasks: { put1: put, taker: () => take({ lock, stocked, empty: () => state.items === 0 }), put2: put } };
  };
  for (let seed = 0; seed < 10; seed++) {
    const { failure } = await explore(scenario, { seed });
    expect(failure).toMatchObject({ kind: "broken-rule", message: expect.stringContaining(message) });
    expect(await replaySchedule(scenario, failure.token)).toEqual(failure);
  }
});

test("the real regions pass", async () => {
  expect(await explore(matchScenario(), { schedules: 100 })).toEqual({ schedules: 100, failure: null });
});

test.each(Object.keys(BUGS))("%s is found, replays exactly, and passes on some schedule", async (bug) => {
  const scenario = matchScenario(bug);
  const { failure } = await explore(scenario);
  expect(failure.kind).toBe(["lost-signal", "notify-one"].includes(bug) ? "deadlock" : "broken-rule");
  expect(await replaySchedule(scenario, failure.token)).toEqual(failure);
  let seed = 0;
  while (seed < 200 && (await replaySchedule(scenario, `v1-pct0x1-${seed}`))) seed++;
  expect(seed).toBeLessThan(200);
});

test("a search that skips its start runs the schedules that the whole search runs after it", async () => {
  const listTokens = async (skip) => {
    const tokens = [];
    const watch = { begin: (token) => tokens.push(token), turn: () => {} };
    await watchExploration(matchScenario(), { schedules: 10, seed: 3 }, skip, watch);
    return tokens;
  };
  const whole = await listTokens(0);
  expect(whole).toHaveLength(10);
  expect(await listTokens(4)).toEqual(whole.slice(4));
});

test("a deadlock says who waits on what", async () => {
  const { failure } = await explore(matchScenario("lost-signal"));
  expect(failure.waits).toContainEqual({ task: "referee", monitor: "referee-site", condition: "teamsReady" });
  expect(failure.trace.map(({ text }) => text)).toContain("signals teamsReady in referee-site, and wakes nobody");
});

test("a task that polls for ever is a livelock", async () => {
  const { failure } = await explore(({ monitor }) => {
    const door = monitor("door", { open: 0 });
    const poll = async () => {
      while (!(await door.withLock(async () => door.state.open)));
    };
    return { tasks: { poll } };
  });
  expect(failure.kind).toBe("livelock");
});

test("a failure that does not repeat is refused", async () => {
  let runs = 0;
  const check = () => expect(runs++).toBeGreaterThan(0);
  await expect(explore(() => ({ tasks: {}, check }))).rejects.toMatchObject({ code: "not-repeatable" });
});

test.each(["", "v1-random-", "v2-random-1", "v1-random-4294967296"])("the token %j is refused", async (token) => {
  await expect(replaySchedule(shelf(true), token)).rejects.toMatchObject({ code: "bad-token" });
});

test.each([
  [{ action: "assertTrialDecision", position: 50 }, /the mark belongs at/],
  [{ action: "seatDown", strength: 50 }, /the strength must be/],
  [{ action: "reviewNotes", strengths: [1, 1, 1, 1, 1] }, /the strengths must be/],
])("the judge refuses the wrong figure in %j", async (change, fault) => {
  const spoil = (report) => (made) => report(made.action === change.action ? { ...made, ...change } : made);
  const scenario = matchScenario(undefined, {
    bench: ({ monitor, report, settings, seed }) =>
      new BenchRegion(monitor("own bench", benchState({ seed, settings })), { report: spoil(report) }, settings),
    playground: ({ monitor, report, settings }) =>
      new PlaygroundRegion(monitor("own playground", playgroundState()), { report: spoil(report) }, settings),
  });
  expect((await explore(scenario)).failure.message).toMatch(fault);
});

test("an async check that throws is a broken rule, and a body under a lock need not be async", async () => {
  const { failure } = await explore(({ monitor }) => ({
    tasks: { only: () => monitor("box", {}).withLock(() => {}) },
    check: () => Promise.reject(new Error("late")),
  }));
  expect(failure).toMatchObject({ kind: "broken-rule", message: "late" });
});

test.each([{}, { tasks: { started: Promise.resolve() } }])("%o is no scenario, and no broken rule", async (run) => {
  await expect(explore(() => run)).rejects.toThrow(/must return \{ tasks \}/);
});
