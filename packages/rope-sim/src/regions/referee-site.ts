import type { Team } from "../game/cast.js";
import type { Condition, Monitor } from "../sync/monitor.js";
import type { Repository } from "./repository.js";

/** The Referee Site: where the referee waits for the teams, and names the winners. */
export interface RefereeSite {
  /** The referee opens the match, and with it the log. */
  openMatch(): Promise<void>;
  /** The referee waits until both coaches have said that their teams stand. */
  awaitTeams(): Promise<void>;
  /** The referee ends a game. */
  declareGameWinner(): Promise<void>;
  /** The referee ends the match. */
  declareMatchWinner(): Promise<void>;
  /** A coach says that the team stands. */
  informReferee(team: Team): Promise<void>;
}

type RefereeSiteState = {
  /** By team: 1 from the coach's word until the referee has heard both. */
  ready: Int32Array;
};

/** The referee's site before a match. */
export function refereeSiteState(): RefereeSiteState {
  return { ready: new Int32Array(2) };
}

/** The referee's site as a monitor. */
export class RefereeSiteRegion implements RefereeSite {
  private readonly state: RefereeSiteState;
  private readonly teamsReady: Condition;

  constructor(
    private readonly monitor: Monitor<RefereeSiteState>,
    private readonly repository: Repository,
  ) {
    this.state = monitor.state;
    this.teamsReady = monitor.condition("teamsReady");
  }

  openMatch(): Promise<void> {
    return this.monitor.withLock(() => this.repository.report({ action: "openMatch" }));
  }

  awaitTeams(): Promise<void> {
    return this.monitor.withLock(async () => {
      while (this.state.ready.includes(0)) await this.teamsReady.wait();
      this.state.ready.fill(0);
    });
  }

  declareGameWinner(): Promise<void> {
    return this.monitor.withLock(() => this.repository.report({ action: "declareGameWinner" }));
  }

  declareMatchWinner(): Promise<void> {
    return this.monitor.withLock(() => this.repository.report({ action: "declareMatchWinner" }));
  }

  informReferee(team: Team): Promise<void> {
    return this.monitor.withLock(async () => {
      this.state.ready[team - 1] = 1;
      await this.repository.report({ action: "informReferee", team });
      if (!this.state.ready.includes(0)) this.teamsReady.signal();
    });
  }
}
