import type { Pair, Team } from "./cast.js";
import { type Coach, type CoachName, resolveCoach } from "./coaches.js";
import { livesOf, type Regions } from "./entities.js";
import type { MatchEvent } from "./events.js";
import type { MonitorFactory } from "./monitor.js";
import { randomStream } from "./random.js";
import { BenchRegion, benchState } from "./regions/bench.js";
import { PlaygroundRegion, playgroundState } from "./regions/playground.js";
import { RefereeSiteRegion, refereeSiteState } from "./regions/referee-site.js";
import { RepositoryRegion, repositoryState } from "./regions/repository.js";
import { type GameResult, parseSetup, type Setup } from "./rules.js";
import { randomChooser, Scheduler } from "./scheduler.js";
import type { Settings } from "./settings.js";

/** What `playMatch` takes. */
export interface MatchOptions {
  /** A whole number from 0 to 2^32 - 1. It decides the strengths, the coaches' draws and the schedule. */
  readonly seed: number;
  /** Team 1's and team 2's: a built-in's name or a function. Both are `strongest` unless given. */
  readonly coaches?: Pair<Coach | CoachName>;
  readonly settings?: Partial<Settings>;
  /** Hears each event as it happens, in order. If it throws, the match fails with that error. */
  readonly onEvent?: (event: MatchEvent) => void;
  /** Ends the match early, even while a coach thinks: the promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A match that was played to its end. */
export interface MatchResult extends Setup {
  /** Null for a draw. */
  readonly winner: Team | null;
  readonly score: Pair<number>;
  readonly games: readonly GameResult[];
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
export function resultOf(setup: Setup, events: readonly MatchEvent[]): MatchResult {
  const { winner, score, games } = events[events.length - 1].snapshot;
  return { ...setup, winner, score, games, events };
}

/** Plays a match as 13 tasks in this thread. The same seed and picks give the same events. */
export async function playMatch(options: MatchOptions): Promise<MatchResult> {
  const setup = parseSetup(options.seed, options.settings);
  const [one = "strongest", two = "strongest"] = options.coaches ?? [];
  const scheduler = new Scheduler(randomChooser(randomStream(setup.seed, "schedule")));
  const events: MatchEvent[] = [];
  const regions = createRegions(scheduler.monitor.bind(scheduler), setup, (event) => {
    events.push(event);
    options.onEvent?.(event);
  });
  await scheduler.run(livesOf(regions, setup, [resolveCoach(one), resolveCoach(two)]), options.signal);
  return resultOf(setup, events);
}
