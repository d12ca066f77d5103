import type { IntegerState, Monitor } from "./monitor.js";

/** Copies the state, and returns what puts the copy back. Arrays are refilled, since regions hold on to them. */
function checkpoint(state: IntegerState): () => void {
  const saved = Object.entries(state).map(([name, value]) => ({
    name,
    value,
    items: typeof value === "number" ? [] : value.slice(),
  }));
  return (): void => {
    for (const { name, value, items } of saved) {
      if (typeof value === "number") state[name] = value;
      else value.set(items);
    }
  };
}

/** The same monitor, but a body that throws leaves the state as it was when that body last took the lock. */
export function undoingMonitor<State extends IntegerState>(monitor: Monitor<State>): Monitor<State> {
  const { state } = monitor;
  let undo = checkpoint(state);
  return {
    state,
    withLock: (body) =>
      monitor.withLock(async () => {
        undo = checkpoint(state);
        try {
          return await body();
        } catch (error) {
          undo();
          throw error;
        }
      }),
    condition: (name) => {
      const condition = monitor.condition(name);
      return {
        wait: async (): Promise<void> => {
          await condition.wait();
          undo = checkpoint(state);
        },
        signal: () => condition.signal(),
        signalAll: () => condition.signalAll(),
      };
    },
  };
}
