import type { Decision, Move, Race, RaceRecord, SearchOptions, Solution, Strategy, Track } from "@arcade/racetrack";
import {
  checkTrack,
  type Finding,
  formatTrack,
  type Review,
  Reviewer,
  type ReviewerOptions,
  type ReviewOptions,
  replayRace,
  SearchError,
  type SolveOptions,
  solve,
} from "@arcade/racetrack";
import { identifyTrial, type LevelMoves, measureLevels } from "@arcade/racetrack/internal";
import { type ChannelOptions, createBirpc } from "birpc";
import { createStrategy, type Driver } from "./drivers.js";

export type Listener = Required<Pick<SearchOptions, "onProgress">>;

/** One end of the way to a thread. */
export type Port = Pick<ChannelOptions, "post" | "on">;

/** What a search thread does. It keeps a copy of the race, with which its strategies keep their routes. */
export class Searcher {
  private copy?: Race;
  private reviewing?: { key: string; reviewer: Reviewer };
  private readonly strategies = new Map<string, Strategy>();

  constructor(private readonly listener: Listener) {}

  solve(track: Track, options: SolveOptions): Solution {
    return solve(track, { ...options, ...this.listener });
  }

  check(track: Track): readonly Finding[] {
    return checkTrack(formatTrack(track)).problems;
  }

  measureLevels(track: Track, car?: string): LevelMoves {
    return measureLevels(track, car, this.listener);
  }

  review(track: Track, options: ReviewerOptions, moves: readonly Move[], traffic: ReviewOptions["traffic"]): Review {
    const key = JSON.stringify([identifyTrial(track, options.car), track.cars, options.alone, options.obstacles]);
    if (this.reviewing?.key !== key) this.reviewing = { key, reviewer: new Reviewer(track, options) };
    return this.reviewing.reviewer.review(moves, { traffic, ...this.listener });
  }

  /** The current car's move. `update` is the race's record, or the moves that were played since the last call. */
  decide(update: RaceRecord | (Move | Decision)[], driver: Driver): Move | Decision {
    const copy = Array.isArray(update) ? this.copy : replayRace(update);
    if (!copy) throw new RangeError("the first update must be the race's record");
    if (Array.isArray(update)) for (const move of update) copy.play(move);
    else this.strategies.clear();
    this.copy = copy;
    const strategy = this.strategies.get(copy.current.id) ?? createStrategy(driver, this.listener);
    this.strategies.set(copy.current.id, strategy);
    return strategy(copy);
  }
}

/** All that a search thread's entry has to call. */
export function serveSearches(port: Port): void {
  const searcher = new Searcher({ onProgress: (progress) => void rpc.onProgress.asEvent(progress) });
  const rpc = createBirpc<Listener, Searcher>(searcher, {
    ...port,
    bind: "functions",
    onFunctionError(error) {
      // An error loses its class between threads, but keeps its cause.
      if (error instanceof SearchError) error.cause = error.name;
    },
  });
}
