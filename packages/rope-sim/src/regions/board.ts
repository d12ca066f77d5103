import { seatIndex, TEAM_SIZE, type Team, TRIO_SIZE } from "../game/cast.js";
import {
  type Change,
  COACH_STATES,
  CONTESTANT_STATES,
  type CoachState,
  type ContestantState,
  REFEREE_STATES,
  type RefereeState,
} from "../game/events.js";
import { drawStrengths, type GameResult, gameResult, type Setup } from "../game/rules.js";
import type { Settings } from "../game/settings.js";

export type RepositoryState = {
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
    strengths: new Int32Array(drawStrengths(setup)),
    places: new Int32Array(2 * TRIO_SIZE),
    game: 0,
    trial: 0,
    position: 0,
    gamesDeclared: 0,
    finalPositions: new Int32Array(setup.settings.games),
    finalTrials: new Int32Array(setup.settings.games),
  };
}

/** Writes changes into the repository's integers, and reads them back in the game's words. */
export class Board {
  constructor(
    readonly state: RepositoryState,
    readonly settings: Settings,
  ) {}

  get referee(): RefereeState {
    return REFEREE_STATES[this.state.referee];
  }

  coach(team: Team): CoachState {
    return COACH_STATES[this.state.coaches[team - 1]];
  }

  contestant(team: Team, number: number): ContestantState {
    return CONTESTANT_STATES[this.state.contestants[seatIndex(team, number)]];
  }

  strength(team: Team, number: number): number {
    return this.state.strengths[seatIndex(team, number)];
  }

  /** The number of the contestant at a place of the rope, counted from 0 in the middle. */
  atRope(team: Team, place: number): number | null {
    return this.state.places[(team - 1) * TRIO_SIZE + place] || null;
  }

  /** How many of a team are at the rope. */
  countStanding(team: Team): number {
    let count = 0;
    for (let place = 0; place < TRIO_SIZE; place++) if (this.atRope(team, place) !== null) count++;
    return count;
  }

  /** The total strength of those at the rope. */
  pull(team: Team): number {
    let pull = 0;
    for (let place = 0; place < TRIO_SIZE; place++) {
      const number = this.atRope(team, place);
      if (number !== null) pull += this.strength(team, number);
    }
    return pull;
  }

  /** The games declared so far. */
  results(): GameResult[] {
    const { gamesDeclared, finalPositions, finalTrials } = this.state;
    return Array.from({ length: gamesDeclared }, (_, game) =>
      gameResult(finalPositions[game], finalTrials[game], this.settings),
    );
  }

  apply(change: Change): void {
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
}
