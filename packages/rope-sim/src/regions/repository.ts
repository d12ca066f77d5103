import { NUMBERS, type RegionName, seatIndex, TEAM_SIZE, type Team, TRIO_SIZE } from "../game/cast.js";
import {
  type Action,
  type Change,
  COACH_STATES,
  CONTESTANT_STATES,
  type CoachState,
  type ContestantState,
  findEntity,
  type MatchEvent,
  REFEREE_STATES,
  type RefereeState,
  type Snapshot,
  type TeamSnapshot,
} from "../game/events.js";
import { countScore, drawStrengths, type GameResult, gameResult, matchWinner, type Setup } from "../game/rules.js";
import type { Monitor } from "../sync/monitor.js";

/** The General Repository: everyone's visible state, and the one source of events. It never waits. */
export interface Repository {
  /** Another region reports a change, under its own lock and before it signals. */
  report(change: Change): Promise<void>;
}

type RepositoryState = {
  events: number;
  /** States are indexes into their life cycles. */
  referee: number;
  coaches: Int32Array;
  contestants: Int32Array;
  strengths: Int32Array;
  /** The number of the contestant at each place of the rope, or 0; team 1's places first. */
  places: Int32Array;
  game: number;
  trial: number;
  position: number;
  gamesDeclared: number;
  finalPositions: Int32Array;
  finalTrials: Int32Array;
};

/** The repository before a match. */
export function repositoryState(setup: Setup): RepositoryState {
  return {
    events: 0,
    referee: 0,
    coaches: new Int32Array(2),
    contestants: new Int32Array(2 * TEAM_SIZE),
    strengths: Int32Array.from(drawStrengths(setup)),
    places: new Int32Array(2 * TRIO_SIZE),
    game: 0,
    trial: 0,
    position: 0,
    gamesDeclared: 0,
    finalPositions: new Int32Array(setup.settings.games),
    finalTrials: new Int32Array(setup.settings.games),
  };
}

/** The region in which each action is taken. */
export const REGION_OF: Readonly<Record<Action, RegionName>> = {
  openMatch: "referee-site",
  announceNewGame: "playground",
  callTrial: "bench",
  callContestants: "bench",
  followCoachAdvice: "bench",
  informReferee: "referee-site",
  startTrial: "playground",
  getReady: "playground",
  assertTrialDecision: "playground",
  seatDown: "bench",
  reviewNotes: "bench",
  declareGameWinner: "referee-site",
  declareMatchWinner: "referee-site",
};

/** The repository as a monitor. It hands each event to `emit` under its lock. */
export class RepositoryRegion implements Repository {
  private readonly state: RepositoryState;
  /** The last event that went through this object. In shared memory, other threads may have reported since. */
  private last: MatchEvent | null = null;

  constructor(
    private readonly monitor: Monitor<RepositoryState>,
    private readonly setup: Setup,
    private readonly emit: (event: MatchEvent) => void,
  ) {
    this.state = monitor.state;
  }

  report(change: Change): Promise<void> {
    return this.monitor.withLock(async () => this.record(change));
  }

  /** `report` without the lock, for a caller who knows that nobody else can be inside. */
  record(change: Change): void {
    this.apply(change);
    const { action } = change;
    const number = this.state.events++;
    const snapshot = this.snapshot(change, this.last?.number === number - 1 ? this.last.snapshot : null);
    this.last = { number, entity: findEntity(change), region: REGION_OF[action], action, snapshot };
    const carriesSetup = action === "openMatch" || action === "declareMatchWinner";
    this.emit(carriesSetup ? { ...this.last, setup: this.setup } : this.last);
  }

  private apply(change: Change): void {
    const { state } = this;
    switch (change.action) {
      case "openMatch":
        this.setReferee("SOM");
        break;
      case "announceNewGame":
        this.setReferee("SOG");
        state.game = change.game;
        state.trial = 0;
        state.position = 0;
        break;
      case "callTrial":
        this.setReferee("TRD");
        state.trial = change.trial;
        break;
      case "startTrial":
        this.setReferee("WTC");
        break;
      case "assertTrialDecision":
        state.position = change.position;
        break;
      case "declareGameWinner":
        this.setReferee("EOG");
        state.finalPositions[state.gamesDeclared] = state.position;
        state.finalTrials[state.gamesDeclared++] = state.trial;
        break;
      case "declareMatchWinner":
        this.setReferee("EOM");
        break;
      case "callContestants":
        this.setCoach(change.team, "AETM");
        break;
      case "informReferee":
        this.setCoach(change.team, "WHTL");
        break;
      case "reviewNotes":
        this.setCoach(change.team, "WFRC");
        state.strengths.set(change.strengths, seatIndex(change.team, 1));
        break;
      case "followCoachAdvice":
        this.setContestant(change.team, change.number, "SIP");
        this.replaceAtRope(change.team, 0, change.number);
        break;
      case "getReady":
        this.setContestant(change.team, change.number, "DYB");
        break;
      case "seatDown":
        this.setContestant(change.team, change.number, "STB");
        this.replaceAtRope(change.team, change.number, 0);
        state.strengths[seatIndex(change.team, change.number)] = change.strength;
        break;
    }
  }

  private setReferee(next: RefereeState): void {
    this.state.referee = REFEREE_STATES.indexOf(next);
  }

  private setCoach(team: Team, next: CoachState): void {
    this.state.coaches[team - 1] = COACH_STATES.indexOf(next);
  }

  private setContestant(team: Team, number: number, next: ContestantState): void {
    this.state.contestants[seatIndex(team, number)] = CONTESTANT_STATES.indexOf(next);
  }

  private replaceAtRope(team: Team, leaving: number, arriving: number): void {
    const { places } = this.state;
    places[places.indexOf(leaving, (team - 1) * TRIO_SIZE)] = arriving;
  }

  /** Shares with the snapshot before it whatever the change left alone: building these is much of a match's time. */
  private snapshot(change: Change, before: Snapshot | null): Snapshot {
    const { game, trial, position } = this.state;
    const changedTeam = "team" in change ? change.team : null;
    const one = before && changedTeam !== 1 ? before.teams[0] : this.teamSnapshot(1);
    const two = before && changedTeam !== 2 ? before.teams[1] : this.teamSnapshot(2);
    const games = before && change.action !== "declareGameWinner" ? before.games : this.results();
    const score = games === before?.games ? before.score : countScore(games);
    const referee = REFEREE_STATES[this.state.referee];
    const winner = referee === "EOM" ? matchWinner(score) : null;
    return { referee, teams: [one, two], game, trial, position, games, score, winner };
  }

  private results(): GameResult[] {
    const { gamesDeclared, finalPositions, finalTrials } = this.state;
    return Array.from({ length: gamesDeclared }, (_, game) =>
      gameResult(finalPositions[game], finalTrials[game], this.setup.settings),
    );
  }

  private teamSnapshot(team: Team): TeamSnapshot {
    const { coaches, contestants, strengths, places } = this.state;
    const rope = new Array<number | null>(TRIO_SIZE);
    let pull = 0;
    for (let place = 0; place < TRIO_SIZE; place++) {
      const number = places[(team - 1) * TRIO_SIZE + place];
      rope[place] = number === 0 ? null : number;
      if (number !== 0) pull += strengths[seatIndex(team, number)];
    }
    return {
      coach: COACH_STATES[coaches[team - 1]],
      contestants: NUMBERS.map((number) => {
        const seat = seatIndex(team, number);
        return { state: CONTESTANT_STATES[contestants[seat]], strength: strengths[seat] };
      }),
      rope,
      pull,
    };
  }
}
