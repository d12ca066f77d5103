import { expect, test } from "vitest";
import type { MatchEvent } from "../game/events.js";
import { playMatch } from "../match/match.js";
import { queuedMonitor } from "./queued-monitor.js";

test("tasks hold the lock one at a time, in order of arrival", async () => {
  const monitor = queuedMonitor("counter", { count: 0 });
  const increment = () =>
    monitor.withLock(async () => {
      const seen = monitor.state.count;
      await Promise.resolve();
      monitor.state.count = seen + 1;
      return seen;
    });
  expect(await Promise.all([increment(), increment(), increment()])).toEqual([0, 1, 2]);
});

test("a body that throws gives up the lock", async () => {
  const monitor = queuedMonitor("counter", {});
  await expect(monitor.withLock(() => Promise.reject(new Error("oops")))).rejects.toThrow("oops");
  expect(await monitor.withLock(async () => "free")).toBe("free");
});

test("signal wakes the longest waiter and signalAll the rest, once the signaller has left", async () => {
  const monitor = queuedMonitor("gate", {});
  const opened = monitor.condition("opened");
  const steps: string[] = [];
  const waiters = ["a", "b", "c"].map((name) =>
    monitor.withLock(async () => {
      await opened.wait();
      steps.push(name);
    }),
  );
  await monitor.withLock(async () => {
    opened.signal();
    await Promise.resolve();
    steps.push("left");
  });
  await monitor.withLock(async () => {
    steps.push("all");
    opened.signalAll();
  });
  await Promise.all(waiters);
  expect(steps).toEqual(["left", "a", "all", "b", "c"]);
});

test("a condition used while nobody holds the lock is an error", () => {
  const opened = queuedMonitor("gate", {}).condition("opened");
  expect(() => opened.signal()).toThrow("opened was used without the lock of gate");
  expect(() => opened.wait()).toThrow("opened was used without the lock of gate");
});

test("a whole match has the trials, strengths and winner of the local one", async () => {
  const trials = (events: readonly MatchEvent[]) =>
    events
      .filter(({ action }) => action === "startTrial")
      .map(({ snapshot }) => [snapshot.position, snapshot.teams.map((team) => team.contestants)]);
  for (let seed = 0; seed < 20; seed++) {
    const { events } = await playMatch({ seed, coaches: ["random", "thrifty"], simultaneous: true });
    const local = await playMatch({ seed, coaches: ["random", "thrifty"] });
    expect(trials(events)).toEqual(trials(local.events));
    expect(events.at(-1)?.snapshot).toEqual(local.events.at(-1)?.snapshot);
  }
});
