import type { Condition, IntegerState, Monitor } from "./monitor.js";

/**
 * A monitor whose lock is a queue of promises, served in order of arrival. Tasks outside it run freely, so two people
 * can think at once. Promises carry no identity, so the lock is not reentrant; no region enters its own twice.
 */
export function queuedMonitor<State extends IntegerState>(name: string, state: State): Monitor<State> {
  const entering: (() => void)[] = [];
  let held = false;

  const acquire = async (): Promise<void> => {
    if (held) await new Promise<void>((resolve) => entering.push(resolve));
    held = true;
  };

  // The lock passes straight to the next in line, so that no newcomer can slip in between.
  const release = (): void => {
    const next = entering.shift();
    if (next) next();
    else held = false;
  };

  const withLock = async <Result>(body: () => Promise<Result>): Promise<Result> => {
    await acquire();
    try {
      return await body();
    } finally {
      release();
    }
  };

  const condition = (conditionName: string): Condition => {
    const waiting: (() => void)[] = [];
    const requireLock = (): void => {
      if (!held) throw new Error(`${conditionName} was used without the lock of ${name}`);
    };
    const wake = (count: number): void => {
      requireLock();
      entering.push(...waiting.splice(0, count));
    };
    return {
      wait: (): Promise<void> => {
        requireLock();
        const woken = new Promise<void>((resolve) => waiting.push(resolve));
        release();
        return woken;
      },
      signal: () => wake(1),
      signalAll: () => wake(waiting.length),
    };
  };

  return { state, withLock, condition };
}
