import { NUMBERS, type Pair, seatIndex, TEAM_SIZE, TEAMS, type Team, TRIO_SIZE } from "../game/cast.js";
import { drawStrengths, rested, type Setup, tired } from "../game/rules.js";
import type { Settings } from "../game/settings.js";
import type { Condition, Monitor } from "../sync/monitor.js";
import type { Repository } from "./repository.js";

/** The Contestants Bench: who is seated, who is called, and how strong they are. */
export interface Bench {
  /** The referee wakes the coaches. */
  callTrial(trial: number): Promise<void>;
  /** The referee waits until both coaches have reviewed their notes. */
  awaitNotes(): Promise<void>;
  /** The referee sends everyone home. */
  dismissTeams(): Promise<void>;
  /** A coach waits for the referee's call. Returns both teams' strengths, or null once the match is over. */
  awaitTrialCall(team: Team): Promise<Pair<readonly number[]> | null>;
  /** A coach hands in a pick, and waits until those three stand. */
  callContestants(team: Team, pick: readonly number[]): Promise<void>;
  /** A coach waits until the three are seated again; the other two have then had their rest. */
  reviewNotes(team: Team): Promise<void>;
  /** A contestant waits to be called, and stands. Returns their strength, or null once the match is over. */
  followCoachAdvice(team: Team, number: number): Promise<number | null>;
  /** A contestant comes back from the rope, tired. */
  seatDown(team: Team, number: number): Promise<void>;
}

type BenchState = {
  strengths: Int32Array;
  /** By seat: 1 from the coach's pick to the coach's review. */
  picked: Int32Array;
  /** By seat: 1 from the moment both picks are in until the contestant stands. */
  called: Int32Array;
  picksIn: number;
  /** By team: how many are off the bench. */
  standing: Int32Array;
  /** By team: 1 from the referee's call to the coach's review. */
  onDuty: Int32Array;
  dismissed: number;
};

/** The bench before a match. */
export function benchState(setup: Setup): BenchState {
  return {
    strengths: new Int32Array(drawStrengths(setup)),
    picked: new Int32Array(2 * TEAM_SIZE),
    called: new Int32Array(2 * TEAM_SIZE),
    picksIn: 0,
    standing: new Int32Array(2),
    onDuty: new Int32Array(2),
    dismissed: 0,
  };
}

/** The bench as a monitor. */
export class BenchRegion implements Bench {
  private readonly state: BenchState;
  private readonly trialCalled: Condition;
  private readonly notesReviewed: Condition;
  private readonly contestantCalled: readonly Condition[];
  private readonly trioStanding: readonly Condition[];
  private readonly trioSeated: readonly Condition[];

  constructor(
    private readonly monitor: Monitor<BenchState>,
    private readonly repository: Repository,
    private readonly settings: Settings,
  ) {
    this.state = monitor.state;
    this.trialCalled = monitor.condition("trialCalled");
    this.notesReviewed = monitor.condition("notesReviewed");
    this.contestantCalled = TEAMS.flatMap((team) =>
      NUMBERS.map((number) => monitor.condition(`contestantCalled-${team}-${number}`)),
    );
    this.trioStanding = TEAMS.map((team) => monitor.condition(`trioStanding-${team}`));
    this.trioSeated = TEAMS.map((team) => monitor.condition(`trioSeated-${team}`));
  }

  callTrial(trial: number): Promise<void> {
    return this.monitor.withLock(async () => {
      this.state.picksIn = 0;
      this.state.onDuty.fill(1);
      await this.repository.report({ action: "callTrial", trial });
      this.trialCalled.signalAll();
    });
  }

  awaitNotes(): Promise<void> {
    return this.monitor.withLock(async () => {
      while (this.state.onDuty.includes(1)) await this.notesReviewed.wait();
    });
  }

  dismissTeams(): Promise<void> {
    return this.monitor.withLock(async () => {
      this.state.dismissed = 1;
      this.trialCalled.signalAll();
      for (const called of this.contestantCalled) called.signal();
    });
  }

  awaitTrialCall(team: Team): Promise<Pair<readonly number[]> | null> {
    return this.monitor.withLock<Pair<readonly number[]> | null>(async () => {
      while (!this.state.onDuty[team - 1] && !this.state.dismissed) await this.trialCalled.wait();
      return this.state.dismissed ? null : [this.listStrengths(1), this.listStrengths(2)];
    });
  }

  callContestants(team: Team, pick: readonly number[]): Promise<void> {
    return this.monitor.withLock(async () => {
      for (const number of pick) this.state.picked[seatIndex(team, number)] = 1;
      await this.repository.report({ action: "callContestants", team });
      // Nobody stands until both picks are in, so that no screen can show one coach the other's pick.
      if (++this.state.picksIn === TEAMS.length) {
        this.state.called.set(this.state.picked);
        for (let seat = 0; seat < this.contestantCalled.length; seat++) {
          if (this.state.called[seat]) this.contestantCalled[seat].signal();
        }
      }
      while (this.state.standing[team - 1] < TRIO_SIZE) await this.trioStanding[team - 1].wait();
    });
  }

  reviewNotes(team: Team): Promise<void> {
    return this.monitor.withLock(async () => {
      const { strengths, picked, standing, onDuty } = this.state;
      while (standing[team - 1] > 0) await this.trioSeated[team - 1].wait();
      for (const number of NUMBERS) {
        const seat = seatIndex(team, number);
        if (!picked[seat]) strengths[seat] = rested(strengths[seat], this.settings);
        picked[seat] = 0;
      }
      onDuty[team - 1] = 0;
      await this.repository.report({ action: "reviewNotes", team, strengths: this.listStrengths(team) });
      if (!onDuty.includes(1)) this.notesReviewed.signal();
    });
  }

  followCoachAdvice(team: Team, number: number): Promise<number | null> {
    return this.monitor.withLock(async () => {
      const seat = seatIndex(team, number);
      while (!this.state.called[seat] && !this.state.dismissed) await this.contestantCalled[seat].wait();
      if (this.state.dismissed) return null;
      this.state.called[seat] = 0;
      await this.repository.report({ action: "followCoachAdvice", team, number });
      if (++this.state.standing[team - 1] === TRIO_SIZE) this.trioStanding[team - 1].signal();
      return this.state.strengths[seat];
    });
  }

  seatDown(team: Team, number: number): Promise<void> {
    return this.monitor.withLock(async () => {
      const seat = seatIndex(team, number);
      const strength = tired(this.state.strengths[seat], this.settings);
      this.state.strengths[seat] = strength;
      await this.repository.report({ action: "seatDown", team, number, strength });
      if (--this.state.standing[team - 1] === 0) this.trioSeated[team - 1].signal();
    });
  }

  private listStrengths(team: Team): number[] {
    return NUMBERS.map((number) => this.state.strengths[seatIndex(team, number)]);
  }
}
