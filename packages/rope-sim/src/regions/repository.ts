import { NUMBERS, type RegionName, type Team, TRIO_SIZE } from "../game/cast.js";
import {
  type Action,
  type Change,
  findEntity,
  type MatchEvent,
  type Snapshot,
  type TeamSnapshot,
} from "../game/events.js";
import { countScore, matchWinner, type Setup } from "../game/rules.js";
import type { Monitor } from "../sync/monitor.js";
import { Board, type RepositoryState } from "./board.js";

/** The General Repository: everyone's visible state, and the one source of events. It never waits. */
export interface Repository {
  /** Another region reports a change, under its own lock and before it signals. */
  report(change: Change): Promise<void>;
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

const PLACES = Array.from({ length: TRIO_SIZE }, (_, place) => place);

/** The repository as a monitor. It hands each event to `emit` under its lock. */
export class RepositoryRegion implements Repository {
  readonly board: Board;
  /** The last event that went through this object. In shared memory, other threads may have reported since. */
  private last: MatchEvent | null = null;

  constructor(
    private readonly monitor: Monitor<RepositoryState>,
    private readonly setup: Setup,
    private readonly emit: (event: MatchEvent) => void,
  ) {
    this.board = new Board(monitor.state, setup.settings);
  }

  report(change: Change): Promise<void> {
    return this.monitor.withLock(async () => {
      this.board.apply(change);
      const { action } = change;
      const number = this.board.state.events++;
      const snapshot = this.snapshot(change, this.last?.number === number - 1 ? this.last.snapshot : null);
      this.last = { number, entity: findEntity(change), region: REGION_OF[action], action, snapshot };
      const carriesSetup = action === "openMatch" || action === "declareMatchWinner";
      this.emit(carriesSetup ? { ...this.last, setup: this.setup } : this.last);
    });
  }

  /** Shares with the snapshot before it whatever the change left alone: building these is much of a match's time. */
  private snapshot(change: Change, before: Snapshot | null): Snapshot {
    const { referee, state } = this.board;
    const { game, trial, position } = state;
    const changedTeam = "team" in change ? change.team : null;
    const one = before && changedTeam !== 1 ? before.teams[0] : this.teamSnapshot(1);
    const two = before && changedTeam !== 2 ? before.teams[1] : this.teamSnapshot(2);
    const games = before && change.action !== "declareGameWinner" ? before.games : this.board.results();
    const score = games === before?.games ? before.score : countScore(games);
    const winner = referee === "EOM" ? matchWinner(score) : null;
    return { referee, teams: [one, two], game, trial, position, games, score, winner };
  }

  private teamSnapshot(team: Team): TeamSnapshot {
    const { board } = this;
    return {
      coach: board.coach(team),
      contestants: NUMBERS.map((number) => ({
        state: board.contestant(team, number),
        strength: board.strength(team, number),
      })),
      rope: PLACES.map((place) => board.atRope(team, place)),
      pull: board.pull(team),
    };
  }
}
