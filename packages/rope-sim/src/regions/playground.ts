import { type Pair, type Team, TRIO_SIZE } from "../game/cast.js";
import { computeShift, favoured, isGameOver } from "../game/rules.js";
import type { Settings } from "../game/settings.js";
import type { Condition, Monitor } from "../sync/monitor.js";
import type { Repository } from "./repository.js";

/** How far a match has come. */
export interface Progress {
  readonly game: number;
  /** The trials decided in this game. */
  readonly trials: number;
  readonly position: number;
  readonly score: Pair<number>;
}

/** The Playground: the rope, its mark, and the match's progress and score. */
export interface Playground {
  /** The referee puts the mark back in the middle. */
  announceNewGame(): Promise<void>;
  /** The referee lets the six pull. */
  startTrial(): Promise<void>;
  /** The referee waits until all six are done, and moves the mark. */
  assertTrialDecision(): Promise<Progress>;
  /** A coach looks at the mark and the score. */
  readProgress(): Promise<Progress>;
  /** A coach waits for the referee's decision. Returns the trial's winner, or null for a tie. */
  watchTrial(team: Team): Promise<Team | null>;
  /** A contestant waits at the rope for the trial to start. */
  getReady(team: Team, number: number): Promise<void>;
  /** A contestant adds their strength to their team's pull. */
  pullTheRope(team: Team, strength: number): Promise<void>;
  /** A contestant has given their all, and waits for the referee's decision. */
  amDone(): Promise<void>;
}

type PlaygroundState = {
  game: number;
  trials: number;
  position: number;
  score: Int32Array;
  /** Trials counted over the whole match. A count, unlike a flag, still tells a latecomer what it missed. */
  started: number;
  decided: number;
  watched: Int32Array;
  /** By team: the strength on the rope in this trial. */
  pulls: Int32Array;
  done: number;
  lastShift: number;
};

/** The playground before a match. */
export function playgroundState(): PlaygroundState {
  return {
    game: 0,
    trials: 0,
    position: 0,
    score: new Int32Array(2),
    started: 0,
    decided: 0,
    watched: new Int32Array(2),
    pulls: new Int32Array(2),
    done: 0,
    lastShift: 0,
  };
}

const PULLERS = 2 * TRIO_SIZE;

/** The playground as a monitor. */
export class PlaygroundRegion implements Playground {
  private readonly state: PlaygroundState;
  private readonly trialStarted: Condition;
  private readonly allDone: Condition;
  private readonly trialDecided: Condition;

  constructor(
    private readonly monitor: Monitor<PlaygroundState>,
    private readonly repository: Repository,
    private readonly settings: Settings,
  ) {
    this.state = monitor.state;
    this.trialStarted = monitor.condition("trialStarted");
    this.allDone = monitor.condition("allDone");
    this.trialDecided = monitor.condition("trialDecided");
  }

  announceNewGame(): Promise<void> {
    return this.monitor.withLock(async () => {
      this.state.game++;
      this.state.trials = 0;
      this.state.position = 0;
      await this.repository.report({ action: "announceNewGame", game: this.state.game });
    });
  }

  startTrial(): Promise<void> {
    return this.monitor.withLock(async () => {
      this.state.started++;
      this.state.done = 0;
      this.state.pulls.fill(0);
      await this.repository.report({ action: "startTrial" });
      this.trialStarted.signalAll();
    });
  }

  assertTrialDecision(): Promise<Progress> {
    return this.monitor.withLock(async () => {
      const { state, settings } = this;
      while (state.done < PULLERS) await this.allDone.wait();
      state.lastShift = computeShift([state.pulls[0], state.pulls[1]], settings);
      state.position += state.lastShift;
      state.trials++;
      state.decided++;
      const leader = favoured(state.position);
      if (leader !== null && isGameOver(state.position, state.trials, settings)) state.score[leader - 1]++;
      await this.repository.report({ action: "assertTrialDecision", position: state.position });
      this.trialDecided.signalAll();
      return this.progress();
    });
  }

  readProgress(): Promise<Progress> {
    return this.monitor.withLock(async () => this.progress());
  }

  watchTrial(team: Team): Promise<Team | null> {
    return this.monitor.withLock(async () => {
      const trial = ++this.state.watched[team - 1];
      while (this.state.decided < trial) await this.trialDecided.wait();
      return favoured(this.state.lastShift);
    });
  }

  getReady(team: Team, number: number): Promise<void> {
    return this.monitor.withLock(async () => {
      while (this.state.started === this.state.decided) await this.trialStarted.wait();
      await this.repository.report({ action: "getReady", team, number });
    });
  }

  pullTheRope(team: Team, strength: number): Promise<void> {
    return this.monitor.withLock(async () => {
      this.state.pulls[team - 1] += strength;
    });
  }

  amDone(): Promise<void> {
    return this.monitor.withLock(async () => {
      const trial = this.state.started;
      this.state.done++;
      if (this.state.done === PULLERS) this.allDone.signal();
      while (this.state.decided < trial) await this.trialDecided.wait();
    });
  }

  private progress(): Progress {
    const { game, trials, position, score } = this.state;
    return { game, trials, position, score: [score[0], score[1]] };
  }
}
