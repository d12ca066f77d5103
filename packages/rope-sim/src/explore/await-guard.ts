import type { Condition, IntegerState, Monitor } from "../sync/monitor.js";

/** Once a run has failed, calls hang. Only a loop that awaits none makes this many, and an exception must end it. */
const MAX_LATE_CALLS = 1000;

const never = (): Promise<never> => new Promise(() => {});

/** A promise whose work starts when it is first awaited. */
class LazyPromise<Result> implements Promise<Result> {
  readonly [Symbol.toStringTag] = "Promise";
  private started?: Promise<Result>;

  constructor(private readonly start: () => Promise<Result>) {}

  // biome-ignore lint/suspicious/noThenProperty: being awaited is what it exists to notice
  readonly then: Promise<Result>["then"] = (onResult, onError) => this.promise.then(onResult, onError);
  readonly catch: Promise<Result>["catch"] = (onError) => this.promise.catch(onError);
  readonly finally: Promise<Result>["finally"] = (onEnd) => this.promise.finally(onEnd);

  private get promise(): Promise<Result> {
    this.started ??= this.start();
    return this.started;
  }
}

/** A task, or a body under a lock, and the call that it has made and not yet seen the end of. */
interface Frame {
  readonly task: string;
  call: string | null;
}

/**
 * Names a task that goes on without awaiting a monitor. A call gives up the turn only when it is awaited, so whatever
 * happens before then is still that task's doing. Tasks that await every call run the same schedule as without it.
 */
export class AwaitGuard {
  private running: Frame = { task: "", call: null };
  private lateCalls = 0;
  private readonly stop = new AbortController();
  /** Aborts at the first lost `await`, with an error that names it. */
  readonly signal: AbortSignal = this.stop.signal;

  /** The same task, guarded. */
  task(name: string, body: () => Promise<void>): () => Promise<void> {
    return (): Promise<void> => this.enter(name, body);
  }

  /** The same monitor, guarded. */
  monitor<State extends IntegerState>(name: string, monitor: Monitor<State>): Monitor<State> {
    return {
      state: monitor.state,
      withLock: (body) => this.call(`withLock() of ${name}`, (task) => monitor.withLock(() => this.enter(task, body))),
      condition: (conditionName) => this.condition(`${conditionName} in ${name}`, monitor.condition(conditionName)),
    };
  }

  private condition(name: string, condition: Condition): Condition {
    return {
      wait: () => this.call(`wait() on ${name}`, () => condition.wait()),
      signal: (): void => {
        if (this.mayGoOn(this.running)) condition.signal();
      },
      signalAll: (): void => {
        if (this.mayGoOn(this.running)) condition.signalAll();
      },
    };
  }

  private async enter<Result>(task: string, body: () => Promise<Result>): Promise<Result> {
    const frame: Frame = { task, call: null };
    this.running = frame;
    try {
      return await body();
    } finally {
      if (!this.mayGoOn(frame)) await never();
    }
  }

  private call<Result>(call: string, start: (task: string) => Promise<Result>): Promise<Result> {
    const frame = this.running;
    if (!this.mayGoOn(frame)) {
      if (++this.lateCalls > MAX_LATE_CALLS) throw this.signal.reason;
      return never();
    }
    frame.call = call;
    return new LazyPromise(async () => {
      if (this.signal.aborted) return never();
      try {
        return await start(frame.task);
      } finally {
        frame.call = null;
        this.running = frame;
      }
    });
  }

  private mayGoOn({ task, call }: Frame): boolean {
    if (call !== null) this.stop.abort(new Error(`${task} did not await ${call}, or a function that calls it`));
    return !this.signal.aborted;
  }
}
