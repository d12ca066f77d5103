import type { Monitor } from "../../sync/monitor.js";
import { sharedMonitors } from "../threads/shared-monitor.js";

/** More threads than most test machines have cores, so that holders are also preempted. */
export const THREADS = 6;

export type Job = "count" | "meet" | "put" | "take";

type State = { count: number; arrived: number; meetings: number; slot: Int32Array };

type Workshop = Record<Job, (value?: number) => Promise<number>> & { monitor: Monitor<State> };

/** Textbook problems on one shared monitor: a counter, a barrier and a buffer with one slot. */
export function workshop(memory: SharedArrayBuffer, role: "initialise" | "attach"): Workshop {
  const initial = { count: 7, arrived: 0, meetings: 0, slot: new Int32Array(1) };
  const monitor = sharedMonitors(memory, role)("workshop", initial);
  const { state, withLock } = monitor;
  const [allHere, filled, emptied] = ["allHere", "filled", "emptied"].map(monitor.condition);
  return {
    monitor,
    count: () =>
      withLock(async () => {
        // The inner exit must leave the lock held, or another thread gets in between the read and the write.
        const before = await withLock(async () => state.count);
        state.count = before + 1;
        return before;
      }),
    // Waits two levels deep, and still needs the lock on the way out of each.
    meet: () =>
      withLock(() =>
        withLock(async () => {
          const meeting = state.meetings;
          if (++state.arrived === THREADS) {
            state.arrived = 0;
            state.meetings++;
            allHere.signalAll();
          }
          while (state.meetings === meeting) await allHere.wait();
          return state.meetings;
        }),
      ),
    put: (value = 1) =>
      withLock(async () => {
        while (state.slot[0] !== 0) await emptied.wait();
        state.slot[0] = value;
        filled.signal();
        return 0;
      }),
    take: () =>
      withLock(async () => {
        while (state.slot[0] === 0) await filled.wait();
        const value = state.slot[0];
        state.slot[0] = 0;
        emptied.signal();
        return value;
      }),
  };
}
