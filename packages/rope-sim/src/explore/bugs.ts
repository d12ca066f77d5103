import type { Regions } from "../match/entities.js";
import type { benchState } from "../regions/bench.js";
import type { refereeSiteState } from "../regions/referee-site.js";
import type { Condition, IntegerState, Monitor } from "../sync/monitor.js";

/** A classic mistake that `matchScenario` can plant. */
export type BugName = "lost-signal" | "if-not-while" | "early-start" | "notify-one";

/** Each mistake in a line, and in a few lines with its cure. */
export const BUGS: Readonly<Record<BugName, { readonly description: string; readonly explanation: string }>> = {
  "lost-signal": {
    description: "the referee waits for the teams without looking first",
    explanation: `A condition has no memory: a signal that finds nobody waiting is gone. If both
coaches report before the referee arrives, the referee waits for ever.
  wrong:  await teamsReady.wait();
  right:  while (!bothReady) await teamsReady.wait();`,
  },
  "if-not-while": {
    description: "the referee takes any wake-up to mean that both coaches are done",
    explanation: `Each coach signals after reviewing their notes. A wake-up only says that
something has changed, so a referee who does not look again goes on too soon.
  wrong:  if (aCoachIsOnDuty) await notesReviewed.wait();
  right:  while (aCoachIsOnDuty) await notesReviewed.wait();`,
  },
  "early-start": {
    description: "the referee's guard lets one ready team pass for two",
    explanation: `Only the second coach signals, so a referee who is already waiting is safe. One
who arrives between the two reports does not wait, and starts the trial early.
  wrong:  while (!ready1 && !ready2) await teamsReady.wait();
  right:  while (!ready1 || !ready2) await teamsReady.wait();`,
  },
  "notify-one": {
    description: "the referee wakes one coach where two may wait",
    explanation: `Both coaches wait on one condition, and signal (Java's notify) wakes only one.
It works only as long as the other coach is late and has not begun to wait.
  wrong:  trialCalled.signal();
  right:  trialCalled.signalAll();`,
  },
};

/** The real regions of one run, and the monitors of those that a bug reaches into. */
interface Target {
  readonly regions: Regions;
  readonly bench: Monitor<ReturnType<typeof benchState>>;
  readonly site: Monitor<ReturnType<typeof refereeSiteState>>;
}

/** The same monitor, but a name that is declared again gives the same condition, so a bug can share its region's. */
export function withSharedConditions<State extends IntegerState>(monitor: Monitor<State>): Monitor<State> {
  const conditions = new Map<string, Condition>();
  return {
    state: monitor.state,
    withLock: (body) => monitor.withLock(body),
    condition: (name): Condition => {
      const condition = conditions.get(name) ?? monitor.condition(name);
      conditions.set(name, condition);
      return condition;
    },
  };
}

/** Each bug replaces an operation or two on one run's objects. The regions' classes know nothing of it. */
export const PLANT: Readonly<Record<BugName, (target: Target) => void>> = {
  "lost-signal": ({ regions, site }) => {
    regions.site.awaitTeams = (): Promise<void> =>
      site.withLock(async () => {
        await site.condition("teamsReady").wait();
        site.state.ready.fill(0);
      });
  },
  "if-not-while": ({ regions, bench }) => {
    const notesReviewed = bench.condition("notesReviewed");
    const reviewNotes = regions.bench.reviewNotes.bind(regions.bench);
    // Harmless by itself: a waiter in a loop looks again.
    regions.bench.reviewNotes = (team): Promise<void> =>
      bench.withLock(async () => {
        await reviewNotes(team);
        if (bench.state.onDuty.includes(1)) notesReviewed.signal();
      });
    regions.bench.awaitNotes = (): Promise<void> =>
      bench.withLock(async () => {
        if (bench.state.onDuty.includes(1)) await notesReviewed.wait();
      });
  },
  "early-start": ({ regions, site }) => {
    regions.site.awaitTeams = (): Promise<void> =>
      site.withLock(async () => {
        while (!site.state.ready.includes(1)) await site.condition("teamsReady").wait();
        site.state.ready.fill(0);
      });
  },
  "notify-one": ({ bench }) => {
    const trialCalled = bench.condition("trialCalled");
    trialCalled.signalAll = (): void => trialCalled.signal();
  },
};
