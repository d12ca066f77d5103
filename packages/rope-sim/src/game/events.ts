import { coachIndex, ENTITIES, type EntityName, type Pair, REFEREE_INDEX, type RegionName, type Team } from "./cast.js";
import type { GameResult, Setup } from "./rules.js";

/** The life cycles, in order, under the names that the log uses. */
export const REFEREE_STATES = ["SOM", "SOG", "TRD", "WTC", "EOG", "EOM"] as const;
export const COACH_STATES = ["WFRC", "AETM", "WHTL"] as const;
export const CONTESTANT_STATES = ["STB", "SIP", "DYB"] as const;

/** The referee's state: start of match, start of game, teams ready, waiting for the trial, end of game, end of match. */
export type RefereeState = (typeof REFEREE_STATES)[number];
/** A coach's state: waiting for the referee's command, assembling the team, watching the trial. */
export type CoachState = (typeof COACH_STATES)[number];
/** A contestant's state: seated at the bench, standing in position, doing their best. */
export type ContestantState = (typeof CONTESTANT_STATES)[number];

/** Each state in words. */
export const STATE_NAMES: Readonly<Record<RefereeState | CoachState | ContestantState, string>> = {
  SOM: "start of the match",
  SOG: "start of a game",
  TRD: "teams ready",
  WTC: "wait for trial conclusion",
  EOG: "end of a game",
  EOM: "end of the match",
  WFRC: "wait for referee command",
  AETM: "assemble team",
  WHTL: "watch trial",
  STB: "seat at the bench",
  SIP: "stand in position",
  DYB: "do your best",
};

/** What anyone can see of a team. */
export interface TeamSnapshot {
  readonly coach: CoachState;
  /** Contestants 1 to 5. */
  readonly contestants: readonly { readonly state: ContestantState; readonly strength: number }[];
  /** The number of the contestant at each of the three places, from the middle outward; null where nobody stands. */
  readonly rope: readonly (number | null)[];
  /** The total strength of those who stand at the rope. */
  readonly pull: number;
}

/** What anyone can see of a match at one moment. */
export interface Snapshot {
  readonly referee: RefereeState;
  readonly teams: Pair<TeamSnapshot>;
  /** From 1; 0 before the first game. */
  readonly game: number;
  /** From 1; 0 before a game's first trial. */
  readonly trial: number;
  /** The mark. Negative is team 1's side. */
  readonly position: number;
  /** The games declared so far. */
  readonly games: readonly GameResult[];
  /** Games won, team 1's first. */
  readonly score: Pair<number>;
  /** Null until the referee's state is `EOM`, and then for a draw. */
  readonly winner: Team | null;
}

/** What a region tells the repository: the operation that changed something, and the new values. */
export type Change =
  | { readonly action: "openMatch" | "startTrial" | "declareGameWinner" | "declareMatchWinner" }
  | { readonly action: "announceNewGame"; readonly game: number }
  | { readonly action: "callTrial"; readonly trial: number }
  | { readonly action: "assertTrialDecision"; readonly position: number }
  | { readonly action: "callContestants" | "informReferee"; readonly team: Team }
  | { readonly action: "reviewNotes"; readonly team: Team; readonly strengths: readonly number[] }
  | { readonly action: "followCoachAdvice" | "getReady"; readonly team: Team; readonly number: number }
  | { readonly action: "seatDown"; readonly team: Team; readonly number: number; readonly strength: number };

/** An operation that changes what can be seen. */
export type Action = Change["action"];

/** One change in a match, as plain data. The log and every screen are drawn from these alone. */
export interface MatchEvent {
  /** From 0, without gaps, in the order in which the repository saw the changes. */
  readonly number: number;
  /** Who made the change. */
  readonly entity: EntityName;
  /** Where they made it. */
  readonly region: RegionName;
  readonly action: Action;
  /** The match just after the change. */
  readonly snapshot: Snapshot;
  /** On a match's first and last event. */
  readonly setup?: Setup;
  /** In `rmi` mode, the repository's vector clock: the referee, coach 1 and that team, coach 2 and that team. */
  readonly clock?: readonly number[];
}

/** Whose state a change is about. */
export function findEntity(change: Change): EntityName {
  return ENTITIES[findEntityIndex(change)];
}

/** The same, as an index into `ENTITIES`. */
export function findEntityIndex(change: Change): number {
  switch (change.action) {
    case "followCoachAdvice":
    case "getReady":
    case "seatDown":
      return coachIndex(change.team) + change.number;
    case "callContestants":
    case "informReferee":
    case "reviewNotes":
      return coachIndex(change.team);
    default:
      return REFEREE_INDEX;
  }
}
