import { type Coach, type CoachName, resolveCoach } from "../coaches/coaches.js";
import { RopeError } from "../common/error.js";
import { randomStream } from "../common/random.js";
import type { Pair, Team } from "../game/cast.js";
import type { MatchEvent } from "../game/events.js";
import { type GameResult, parseSetup, type Setup } from "../game/rules.js";
import type { Settings } from "../game/settings.js";
import { BenchRegion, benchState } from "../regions/bench.js";
import { repositoryState } from "../regions/board.js";
import { PlaygroundRegion, playgroundState } from "../regions/playground.js";
import { RefereeSiteRegion, refereeSiteState } from "../regions/referee-site.js";
import { RepositoryRegion } from "../regions/repository.js";
import type { MonitorFactory } from "../sync/monitor.js";
import { queuedMonitor } from "../sync/queued-monitor.js";
import { randomChooser, Scheduler } from "../sync/scheduler.js";
import { createLives, type Regions } from "./entities.js";

/** What `playMatch` takes. */
export interface MatchOptions {
  /** A whole number from 0 to 2^32 - 1. It decides the strengths, the coaches' draws and the schedule. */
  readonly seed: number;
  /** Team 1's and team 2's: a built-in's name or a function. Both are `strongest` unless given. */
  readonly coaches?: Pair<Coach | CoachName>;
  /** Whatever differs from the standard rules. */
  readonly settings?: Partial<Settings>;
  /** Hears each event as it happens, in order. If it throws, the match fails with that error. */
  readonly onEvent?: (event: MatchEvent) => void;
  /** Ends the match early, even while a coach thinks: the promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /**
   * Lets both coaches think at once, as two people need to. The tasks then enter the regions in order of arrival, so
   * the seed decides the strengths and the draws but not the order of events.
   */
  readonly simultaneous?: boolean;
}

/** A match that was played to its end. */
export interface MatchResult extends Setup {
  /** Null for a draw. */
  readonly winner: Team | null;
  /** Games won, team 1's first. */
  readonly score: Pair<number>;
  readonly games: readonly GameResult[];
  /** All that happened, in order. */
  readonly events: readonly MatchEvent[];
}

/** The four regions side by side, each on a monitor from the factory. */
export function createRegions(monitor: MonitorFactory, setup: Setup, emit: (event: MatchEvent) => void): Regions {
  const repository = new RepositoryRegion(monitor("repository", repositoryState(setup)), setup, emit);
  return {
    bench: new BenchRegion(monitor("bench", benchState(setup)), repository, setup.settings),
    playground: new PlaygroundRegion(monitor("playground", playgroundState()), repository, setup.settings),
    site: new RefereeSiteRegion(monitor("referee-site", refereeSiteState()), repository),
  };
}

/** The result that a whole match's events end in. */
export function toMatchResult(setup: Setup, events: readonly MatchEvent[]): MatchResult {
  const { winner, score, games } = events[events.length - 1].snapshot;
  return { ...setup, winner, score, games, events };
}

/** Runs the lives side by side to their end. Rejects on the first failure or an abort. */
function runFreely(lives: Iterable<() => Promise<void>>, signal?: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    Promise.all(Array.from(lives, (live) => live()))
      .finally(() => signal?.removeEventListener("abort", abort))
      .then(resolve, reject);
  });
}

/** Refuses a name that is no option, such as `games` outside `settings`, which would else be ignored. */
export function refuseStrayOptions(options: object): void {
  const known = ["seed", "coaches", "settings", "onEvent", "signal", "simultaneous"];
  const stray = Object.keys(options).find((name) => !known.includes(name));
  if (stray) throw new RopeError("bad-setting", `there is no option "${stray}"; the options are ${known.join(", ")}`);
}

/** Plays a match as 13 tasks in this thread. The same seed and picks give the same events. */
export async function playMatch(options: MatchOptions): Promise<MatchResult> {
  refuseStrayOptions(options);
  const setup = parseSetup(options.seed, options.settings);
  const [one = "strongest", two = "strongest"] = options.coaches ?? [];
  const scheduler = new Scheduler(randomChooser(randomStream(setup.seed, "schedule")));
  const events: MatchEvent[] = [];
  const monitor = options.simultaneous ? queuedMonitor : scheduler.monitor.bind(scheduler);
  const regions = createRegions(monitor, setup, (event) => {
    // Free tasks have no scheduler to stop them, so each ends at its next event.
    options.signal?.throwIfAborted();
    events.push(event);
    options.onEvent?.(event);
  });
  const lives = createLives(regions, setup, [resolveCoach(one), resolveCoach(two)]);
  await (options.simultaneous ? runFreely(lives.values(), options.signal) : scheduler.run(lives, options.signal));
  return toMatchResult(setup, events);
}
