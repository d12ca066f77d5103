import type { Condition, IntegerState, Monitor, MonitorFactory } from "../../sync/monitor.js";
import { SharedCondition } from "./shared-condition.js";
import { SharedLock } from "./shared-lock.js";

/** A match of 99 games, the longest, needs a third of this. */
const MEMORY_BYTES = 4096;

/** Hands out the next cells of the memory. */
type Allocate = (cells: number) => Int32Array;

/** Memory for all of a match's monitors. */
export function createMemory(): SharedArrayBuffer {
  return new SharedArrayBuffer(MEMORY_BYTES);
}

/** An object of the same shape whose every variable lives in shared cells. */
function share<State extends IntegerState>(initial: State, allocate: Allocate, initialise: boolean): State {
  const state = { ...initial };
  for (const [name, value] of Object.entries(initial)) {
    const values = typeof value === "number" ? [value] : value;
    const cells = allocate(values.length);
    if (initialise) cells.set(values);
    const scalar = {
      get: (): number => cells[0],
      set(next: number): void {
        cells[0] = next;
      },
    };
    Object.defineProperty(state, name, typeof value === "number" ? scalar : { value: cells, writable: false });
  }
  return state;
}

/**
 * Makes monitors in shared memory, for threads that each run one task. Every thread declares the same monitors and
 * conditions in the same order, and so finds them in the same cells. One does so first, to write the first values.
 */
export function sharedMonitors(memory: SharedArrayBuffer, role: "initialise" | "attach"): MonitorFactory {
  let offset = 0;
  const allocate = (count: number): Int32Array => {
    const cells = new Int32Array(memory, offset, count);
    offset += cells.byteLength;
    return cells;
  };
  return <State extends IntegerState>(name: string, initial: State): Monitor<State> => {
    const lock = new SharedLock(name, allocate(SharedLock.CELLS));
    return {
      state: share(initial, allocate, role === "initialise"),
      async withLock<Result>(body: () => Promise<Result>): Promise<Result> {
        lock.lock();
        try {
          return await body();
        } finally {
          lock.unlock();
        }
      },
      condition: (label: string): Condition => new SharedCondition(label, lock, allocate(SharedCondition.CELLS)),
    };
  };
}
