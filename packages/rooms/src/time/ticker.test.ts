import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PausableClock, REAL_TIME } from "./clock.js";
import { startTicking } from "./ticker.js";

/** Time that passed while the process was busy, and no timer could fire. */
let busyMs = 0;

beforeEach(() => {
  busyMs = 0;
  vi.useFakeTimers({ now: 0, toFake: ["setTimeout", "clearTimeout", "Date"] });
  vi.spyOn(performance, "now").mockImplementation(() => Date.now() + busyMs);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function started(tick: (clock: PausableClock) => void = () => {}) {
  const timings = [];
  const clock = new PausableClock(REAL_TIME);
  startTicking(
    clock,
    16,
    () => tick(clock),
    (durationMs, lateMs) => timings.push({ durationMs, lateMs }),
  );
  return { clock, timings };
}

test("the time that ticks take does not add up to drift", () => {
  const { timings } = started(() => {
    busyMs += 5.5;
  });
  while (timings.length < 1000) vi.advanceTimersToNextTimer();
  expect(Math.abs(performance.now() - 16_005.5)).toBeLessThan(1);
  expect(timings.every(({ durationMs, lateMs }) => durationMs === 5.5 && lateMs < 1)).toBe(true);
});

test("a stall is reported, and only a few of its ticks are made up", () => {
  const { timings } = started();
  busyMs = 10_000;
  vi.advanceTimersByTime(16);
  expect(timings[0].lateMs).toBe(10_000);
  vi.advanceTimersByTime(160);
  expect(timings).toHaveLength(1 + 5 + 10);
  expect(timings.at(-1)?.lateMs).toBe(0);
});

test("a tick can pause its clock, and the time until it starts again is not made up", () => {
  const { clock, timings } = started((self) => self.pause());
  vi.advanceTimersByTime(1000);
  expect(timings).toHaveLength(1);
  clock.resume();
  clock.resume();
  vi.advanceTimersByTime(1000);
  expect(timings.map(({ lateMs }) => lateMs)).toEqual([0, 0]);
});
