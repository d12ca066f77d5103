import type { Clock } from "./clock.js";

/** The most ticks that are made up after a stall. The rest are given up, or catching up would cause the next stall. */
const CATCH_UP_TICKS = 5;

/**
 * Calls `tick` once a period while the clock runs, and reports how long it took and how late it began. Due times count
 * from the start, so a late timer does not delay the ticks after it.
 */
export function startTicking(
  clock: Clock,
  periodMs: number,
  tick: () => void,
  report: (tookMs: number, lateMs: number) => void,
): void {
  let dueMs = clock.now() + periodMs;
  // One tick to a timer, even when catching up, so that sockets and other rooms get their turns in between.
  const schedule = (): unknown => clock.after(Math.max(0, Math.ceil(dueMs - clock.now())), run);
  function run(): void {
    const startMs = clock.now();
    tick();
    const endMs = clock.now();
    report(endMs - startMs, Math.max(0, startMs - dueMs));
    dueMs = Math.max(dueMs + periodMs, endMs - (CATCH_UP_TICKS - 1) * periodMs);
    schedule();
  }
  schedule();
}
