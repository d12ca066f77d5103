/**
 * A region's variables: integers, and arrays of them that never change length, so that they fit in shared memory.
 * Each region declares them once, in the function that gives their first values.
 */
export type IntegerState = Record<string, number | Int32Array>;

/** A condition variable, used only under its monitor's lock. A woken task competes for the lock, so wait in a loop. */
export interface Condition {
  /** Gives up the lock until signalled, then takes it again. */
  wait(): Promise<void>;
  /** Wakes one waiting task, if there is one. */
  signal(): void;
  /** Wakes every waiting task. */
  signalAll(): void;
}

/** State under a lock. A region is written against this, and each mode brings its own kind. */
export interface Monitor<State extends IntegerState> {
  /** To be touched only under the lock. */
  readonly state: State;
  /** Runs `body` with the lock held. A region must not nest these: a server's lock is not reentrant. */
  withLock<Result>(body: () => Promise<Result>): Promise<Result>;
  /** Declares a condition. A region declares all of its own when it is constructed, always in the same order. */
  condition(name: string): Condition;
}

/** Makes a region's monitor from the first values of its state. */
export type MonitorFactory = <State extends IntegerState>(name: string, initial: State) => Monitor<State>;
