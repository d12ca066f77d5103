import { RopeError } from "../common/error.js";
import { type Random, randomBelow } from "../common/random.js";
import type { Condition, IntegerState, Monitor } from "./monitor.js";

/** Returns the index of the task that runs next. A task's `id` counts from 0, in the order in which they were given. */
export type Chooser = (runnable: readonly { readonly id: number; readonly name: string }[]) => number;

/** A stuck task, and where it waits. `condition` is null when it waits for the lock itself. */
export interface Wait {
  readonly task: string;
  readonly monitor: string;
  readonly condition: string | null;
}

/** No task can run, and not all have ended. */
export class DeadlockError extends RopeError {
  constructor(readonly waits: readonly Wait[]) {
    const lines = waits.map(
      ({ task, monitor, condition }) => `${task} waits for ${condition ?? "the lock"} in ${monitor}`,
    );
    super("deadlock", `deadlock: ${lines.join("; ")}`);
  }
}

interface Task {
  readonly id: number;
  readonly name: string;
  resume: () => void;
  /** The lock that it needs before it can resume. */
  wants: Lock | null;
  condition: string | null;
  locksHeld: number;
}

interface Lock {
  readonly name: string;
  owner: Task | null;
  readonly blocked: Task[];
  /** Gives the lock up, and passes a body's result on. */
  leave<Result>(result: Result): Result;
  /** Gives the lock up, and passes a body's failure on. */
  abandon(error: unknown): never;
}

/** A body's promise, even if it is not async, or throws before it makes one. */
function begin<Result>(body: () => Promise<Result>): Promise<Result> {
  try {
    return Promise.resolve(body());
  } catch (error) {
    return Promise.reject(error);
  }
}

/** Gives every runnable task the same chance. */
export function randomChooser(random: Random): Chooser {
  return (runnable): number => randomBelow(random, runnable.length);
}

/**
 * Runs tasks one at a time, and lets the chooser pick the next whenever one enters a monitor or waits in it.
 * A task that awaits anything else, such as a person, keeps its turn: that is no deadlock, and how long it takes
 * cannot change the schedule.
 */
export class Scheduler {
  private readonly unfinished = new Set<Task>();
  private readonly runnable: Task[] = [];
  private running: Task | null = null;
  private stopped = false;
  private succeed: () => void = () => {};
  private reject: (reason: unknown) => void = () => {};

  constructor(private readonly choose: Chooser) {}

  /** A monitor for this scheduler's tasks. */
  monitor<State extends IntegerState>(name: string, state: State): Monitor<State> {
    const lock: Lock = {
      name,
      owner: null,
      blocked: [],
      leave: (result) => {
        if (lock.owner && lock.owner === this.running) this.release(lock.owner, lock);
        else this.fail(new Error(`a task left ${name} out of turn: is an await missing?`));
        return result;
      },
      abandon: (error) => {
        throw lock.leave(error);
      },
    };
    return {
      state,
      withLock: (body) => this.withLock(lock, body),
      condition: (conditionName) => this.condition(lock, conditionName),
    };
  }

  /** Runs the named tasks to their end, once. Rejects on the first failure, a deadlock or an abort; no task resumes after. */
  async run(tasks: Iterable<readonly [string, () => Promise<void>]>, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    const abort = (): void => this.fail(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      await new Promise<void>((resolve, reject) => {
        this.succeed = resolve;
        this.reject = reject;
        for (const [name, body] of tasks) this.spawn(name, body);
        this.dispatch();
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  private fail(reason: unknown): void {
    this.stopped = true;
    this.reject(reason);
  }

  private spawn(name: string, body: () => Promise<void>): void {
    const live = async (): Promise<void> => {
      await body();
      if (this.running !== task || task.locksHeld > 0)
        throw new Error(`${name} ended out of turn: is an await missing?`);
      this.unfinished.delete(task);
      this.dispatch();
    };
    const resume = (): void => void live().catch((error: unknown) => this.fail(error));
    const task: Task = { id: this.unfinished.size, name, resume, wants: null, condition: null, locksHeld: 0 };
    this.unfinished.add(task);
    this.runnable.push(task);
  }

  /** Every call into a region passes here, so it makes as few promises as it can. */
  private withLock<Result>(lock: Lock, body: () => Promise<Result>): Promise<Result> {
    const task = this.running;
    if (task === null) return Promise.reject(new Error(`${lock.name} was entered from outside the scheduler's tasks`));
    if (lock.owner === task) return body();
    // A free lock inside another is taken without a switch: it spares most of the schedules that differ in nothing.
    if (task.locksHeld > 0 && lock.owner === null) this.acquire(task, lock);
    else {
      this.runnable.push(task);
      task.wants = lock;
      const next = this.passTurn();
      if (next !== task) return this.enterLater(task, lock, body, next);
    }
    return begin(body).then(lock.leave, lock.abandon);
  }

  private enterLater<Result>(task: Task, lock: Lock, body: () => Promise<Result>, next: Task | null): Promise<Result> {
    const left = new Promise<Result>((resolve, reject) => {
      // V8 puts a function that is written straight into a property among the old objects, and the whole run with it.
      const enter = (): void => {
        begin(body).then(
          (result) => resolve(lock.leave(result)),
          (error: unknown) => reject(lock.leave(error)),
        );
      };
      task.resume = enter;
    });
    next?.resume();
    return left;
  }

  private condition(lock: Lock, name: string): Condition {
    const waiting: Task[] = [];
    const holder = (): Task => {
      if (lock.owner !== null && lock.owner === this.running) return lock.owner;
      throw new Error(`${name} was used without the lock of ${lock.name}`);
    };
    const wake = (count: number): void => {
      holder();
      for (let left = count; left > 0; left--) {
        const task = waiting.shift();
        if (!task) return;
        task.condition = null;
        this.runnable.push(task);
      }
    };
    return {
      wait: (): Promise<void> => {
        const task = holder();
        task.condition = name;
        waiting.push(task);
        this.release(task, lock);
        return this.suspend(task, lock);
      },
      signal: () => wake(1),
      signalAll: () => wake(waiting.length),
    };
  }

  private acquire(task: Task, lock: Lock): void {
    lock.owner = task;
    task.locksHeld++;
  }

  private release(task: Task, lock: Lock): void {
    lock.owner = null;
    task.locksHeld--;
    if (lock.blocked.length > 0) this.runnable.push(...lock.blocked.splice(0));
  }

  /** Ends the task's turn. It resumes holding the lock. */
  private suspend(task: Task, lock: Lock): Promise<void> {
    task.wants = lock;
    const turn = new Promise<void>((resolve) => {
      task.resume = resolve;
    });
    this.dispatch();
    return turn;
  }

  private dispatch(): void {
    this.passTurn()?.resume();
  }

  /** Gives the turn, and the lock that it wants, to the chooser's task. With none left, the run is over. */
  private passTurn(): Task | null {
    if (this.stopped) return null;
    while (this.runnable.length > 0) {
      const task = this.takeRunnable();
      if (task.wants?.owner) {
        task.wants.blocked.push(task);
        continue;
      }
      if (task.wants) this.acquire(task, task.wants);
      this.running = task;
      return task;
    }
    this.running = null;
    if (this.unfinished.size === 0) this.succeed();
    else this.fail(new DeadlockError(this.waits()));
    return null;
  }

  private takeRunnable(): Task {
    const index = this.choose(this.runnable);
    const task = this.runnable[index];
    if (!task) throw new RangeError(`the chooser returned ${index} for ${this.runnable.length} runnable tasks`);
    this.runnable[index] = this.runnable[this.runnable.length - 1];
    this.runnable.pop();
    return task;
  }

  private waits(): Wait[] {
    return [...this.unfinished].flatMap(({ name, wants, condition }) =>
      wants ? [{ task: name, monitor: wants.name, condition }] : [],
    );
  }
}
