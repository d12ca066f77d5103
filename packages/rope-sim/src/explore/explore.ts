import { describeThrown, RopeError } from "../common/error.js";
import { checkSeed, randomBelow, randomStream } from "../common/random.js";
import type { MonitorFactory } from "../sync/monitor.js";
import { DeadlockError, Scheduler, type Wait } from "../sync/scheduler.js";
import { AwaitGuard } from "./await-guard.js";
import { createChooser, formatToken, parseToken, type Schedule } from "./schedule.js";
import { Tracer, type TraceStep } from "./tracer.js";

/** What a scenario is given for one run. */
export interface Stage {
  /** Makes a monitor whose every entry and wait lets the schedule switch tasks. */
  readonly monitor: MonitorFactory;
  /** This run's seed, for whatever the scenario draws. Any other source of chance spoils the replay. */
  readonly seed: number;
  /** Adds a line to the trace. It is there only while a trace is taken: call it as `note?.(text)`. */
  readonly note?: (text: string) => void;
}

/** Builds fresh regions and tasks for one run. A task or `check` reports a broken rule by throwing. */
export type Scenario = (stage: Stage) => {
  readonly tasks: Readonly<Record<string, () => Promise<void>>>;
  /** Runs once all tasks have ended. */
  readonly check?: () => void | Promise<void>;
};

/** A run that went wrong. */
export interface ScheduleFailure {
  readonly kind: "deadlock" | "livelock" | "broken-rule";
  readonly message: string;
  /** Give it to `replaySchedule`, with the same scenario. */
  readonly token: string;
  /** Who waits on what. Empty but for a deadlock. */
  readonly waits: readonly Wait[];
  /** What the tasks did, oldest first. */
  readonly trace: readonly TraceStep[];
}

/** What `explore` takes. */
export interface ExploreOptions {
  /** The most schedules to try: 1,000 unless given. */
  readonly schedules?: number;
  /** Decides all the schedules: 0 unless given. */
  readonly seed?: number;
  /** Hears how many have passed, after each. The search awaits it, and stops if it throws. */
  readonly onProgress?: (passed: number) => void | Promise<void>;
}

/** How many schedules ran, and how the last one failed, if it did. */
export interface Exploration {
  readonly schedules: number;
  readonly failure: ScheduleFailure | null;
}

/** A run that switches tasks more often than this is taken never to end. A match needs about a thousand. */
const MAX_STEPS = 100_000;
/** Nearly all known races need no more changes of priority than this. */
const MAX_CHANGES = 3;

/** Hears of each run and each turn before it starts, so that another thread can tell who never gives the turn back. */
export interface RunWatch {
  begin(token: string): void;
  turn(task: string): void;
}

interface Aids {
  readonly guard?: AwaitGuard;
  readonly tracer?: Tracer;
  readonly watch?: RunWatch;
}

interface Outcome {
  readonly steps: number;
  readonly failure: Omit<ScheduleFailure, "token" | "trace"> | null;
}

async function run(scenario: Scenario, schedule: Schedule, { guard, tracer, watch }: Aids): Promise<Outcome> {
  watch?.begin(formatToken(schedule));
  const choose = createChooser(schedule);
  let steps = 0;
  const scheduler = new Scheduler((runnable) => {
    const index = choose(runnable);
    const { name } = runnable[index];
    if (++steps > MAX_STEPS)
      throw new Error(`no end after ${MAX_STEPS} steps: does ${name} poll where it should wait?`);
    watch?.turn(name);
    return index;
  });
  const { tasks, check } = scenario({
    seed: schedule.seed,
    monitor: (name, state) => {
      const monitor = scheduler.monitor(name, state);
      const traced = tracer?.monitor(name, monitor) ?? monitor;
      return guard?.monitor(name, traced) ?? traced;
    },
    ...(tracer && { note: (text: string): void => tracer.add("note", text) }),
  });
  const bodies = Object.entries(tasks ?? {});
  if (!tasks || bodies.some(([, body]) => typeof body !== "function")) {
    throw new TypeError("a scenario must return { tasks }, with an async function for each task's name");
  }
  try {
    const watched = bodies.map(([name, body]) => {
      const guarded = guard?.task(name, body) ?? body;
      return [name, tracer?.task(name, guarded) ?? guarded] as const;
    });
    await scheduler.run(watched, guard?.signal);
    watch?.turn("check");
    await check?.();
    return { steps, failure: null };
  } catch (thrown) {
    // Whatever else went wrong follows from a lost await.
    const error: unknown = guard?.signal.reason ?? thrown;
    const message = describeThrown(error);
    if (error instanceof DeadlockError) return { steps, failure: { kind: "deadlock", message, waits: error.waits } };
    return { steps, failure: { kind: steps > MAX_STEPS ? "livelock" : "broken-rule", message, waits: [] } };
  }
}

/** Runs the one schedule that a token names. Returns null if the scenario passes it. */
export function replaySchedule(scenario: Scenario, token: string): Promise<ScheduleFailure | null> {
  return watchReplay(scenario, token);
}

/** `replaySchedule`, under a watch. */
export async function watchReplay(
  scenario: Scenario,
  token: string,
  watch?: RunWatch,
): Promise<ScheduleFailure | null> {
  const schedule = parseToken(token);
  const tracer = new Tracer();
  const { failure } = await run(scenario, schedule, { guard: new AwaitGuard(), tracer, watch });
  return failure && { ...failure, token: formatToken(schedule), trace: tracer.steps };
}

/** Runs a scenario under random and PCT schedules by turns, until one fails. */
export function explore(scenario: Scenario, options: ExploreOptions = {}): Promise<Exploration> {
  return watchExploration(scenario, options);
}

/** `explore`, under a watch. It leaves the first `skip` schedules, an even number, to another thread. */
export async function watchExploration(
  scenario: Scenario,
  options: ExploreOptions,
  skip = 0,
  watch?: RunWatch,
): Promise<Exploration> {
  const { schedules = 1000, seed = 0, onProgress } = options;
  if (!Number.isSafeInteger(schedules) || schedules < 1) {
    throw new RopeError("bad-setting", `schedules must be a whole number from 1 up, not ${schedules}`);
  }
  const random = randomStream(checkSeed(seed), "schedule");
  let steps = 0;
  for (let count = 1; count <= schedules; count++) {
    // PCT needs a run's length, and takes that of the random run before it.
    const pct = count % 2 === 0 ? { changes: randomBelow(random, MAX_CHANGES + 1), steps } : null;
    const schedule = { seed: randomBelow(random, 2 ** 32), pct };
    if (count <= skip) continue;
    // The guard is slow. Without it the scheduler still notices a task that runs out of turn, and the replay names it.
    const outcome = await run(scenario, schedule, { guard: count === 1 ? new AwaitGuard() : undefined, watch });
    if (outcome.failure) {
      // Only a failure pays for a trace, by running again.
      const failure = await watchReplay(scenario, formatToken(schedule), watch);
      if (failure) return { schedules: count, failure };
      const advice = "build all state inside the scenario, and draw only from its seed";
      throw new RopeError("not-repeatable", `a schedule failed (${outcome.failure.message}), then passed: ${advice}`);
    }
    steps = outcome.steps;
    await onProgress?.(count);
  }
  return { schedules, failure: null };
}
