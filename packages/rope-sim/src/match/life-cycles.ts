import { coachName, contestantName, ENTITIES, NUMBERS, REFEREE_INDEX, TEAMS, TRIO_SIZE } from "../game/cast.js";
import { type Action, type Change, findEntityIndex } from "../game/events.js";
import { countScore, isGameOver, isMatchOver } from "../game/rules.js";
import type { Bench } from "../regions/bench.js";
import type { Board } from "../regions/board.js";
import type { Playground } from "../regions/playground.js";
import type { RefereeSite } from "../regions/referee-site.js";

/** Who may take a step, and what their last step must have been. */
interface Step<Name extends string = string> {
  readonly by: "referee" | "coach" | "contestant";
  readonly after: readonly (Name | typeof START)[];
  /** How many leading arguments name the caller: the team, then the number. */
  readonly own?: 1 | 2;
}

/** Stands for the last step of one who has taken none. */
const START = "the start";

type Method = keyof Bench | keyof Playground | keyof RefereeSite;

/** Each entity's life as one region sees it. A region knows only the calls that it served itself. */
const CALLS: Readonly<Record<string, Step>> = {
  callTrial: { by: "referee", after: [START, "awaitNotes"] },
  awaitNotes: { by: "referee", after: ["callTrial"] },
  dismissTeams: { by: "referee", after: ["awaitNotes"] },
  awaitTrialCall: { by: "coach", own: 1, after: [START, "reviewNotes"] },
  callContestants: { by: "coach", own: 1, after: ["awaitTrialCall"] },
  reviewNotes: { by: "coach", own: 1, after: ["callContestants"] },
  followCoachAdvice: { by: "contestant", own: 2, after: [START, "seatDown"] },
  seatDown: { by: "contestant", own: 2, after: ["followCoachAdvice"] },

  announceNewGame: { by: "referee", after: [START, "assertTrialDecision"] },
  startTrial: { by: "referee", after: ["announceNewGame", "assertTrialDecision"] },
  assertTrialDecision: { by: "referee", after: ["startTrial"] },
  readProgress: { by: "coach", after: [START, "watchTrial"] },
  watchTrial: { by: "coach", own: 1, after: ["readProgress"] },
  getReady: { by: "contestant", own: 2, after: [START, "amDone"] },
  pullTheRope: { by: "contestant", own: 1, after: ["getReady"] },
  amDone: { by: "contestant", after: ["pullTheRope"] },

  openMatch: { by: "referee", after: [START] },
  awaitTeams: { by: "referee", after: ["openMatch", "awaitTeams", "declareGameWinner"] },
  declareGameWinner: { by: "referee", after: ["awaitTeams"] },
  declareMatchWinner: { by: "referee", after: ["declareGameWinner"] },
  informReferee: { by: "coach", own: 1, after: [START, "informReferee"] },
} satisfies Record<Method, Step<Method>>;

/** Each entity's life as the repository sees it, across all regions. */
const REPORTS: Readonly<Record<Action, Step<Action>["after"]>> = {
  openMatch: [START],
  announceNewGame: ["openMatch", "declareGameWinner"],
  callTrial: ["announceNewGame", "assertTrialDecision"],
  startTrial: ["callTrial"],
  assertTrialDecision: ["startTrial"],
  declareGameWinner: ["assertTrialDecision"],
  declareMatchWinner: ["declareGameWinner"],
  callContestants: [START, "reviewNotes"],
  informReferee: ["callContestants"],
  reviewNotes: ["informReferee"],
  followCoachAdvice: [START, "seatDown"],
  getReady: ["followCoachAdvice"],
  seatDown: ["getReady"],
};

const IDENTITIES = new Map<string, { readonly role: Step["by"]; readonly own: readonly number[] }>();
IDENTITIES.set("referee", { role: "referee", own: [] });
for (const team of TEAMS) {
  IDENTITIES.set(coachName(team), { role: "coach", own: [team] });
  for (const number of NUMBERS)
    IDENTITIES.set(contestantName(team, number), { role: "contestant", own: [team, number] });
}

function orderFault(after: readonly string[], last: string = START): string | null {
  return after.includes(last) ? null : `it follows ${after.join(" or ")}, not ${last}`;
}

/** Why an entity whose last call to the region was `last` may not make this one, or null if it may. */
export function callFault(caller: string, method: string, args: readonly unknown[], last?: string): string | null {
  const { by, own = 0, after } = CALLS[method];
  const identity = IDENTITIES.get(caller);
  if (identity?.role !== by) return `only ${by === "referee" ? "the" : "a"} ${by} may call it`;
  if (identity.own.slice(0, own).some((value, index) => args[index] !== value)) {
    return `it may act only for itself, not for team ${args[0]}${own === 2 ? `, number ${args[1]}` : ""}`;
  }
  return orderFault(after, last);
}

/** Follows a match on its board, and so knows which changes may come next. */
export class MatchWatch {
  /** By index in `ENTITIES`. */
  private readonly lastActions = new Array<Action | typeof START>(ENTITIES.length).fill(START);

  constructor(protected readonly board: Board) {}

  /** Takes note of a change that the board now shows. */
  record(entityIndex: number, action: Action): void {
    this.lastActions[entityIndex] = action;
  }

  /** Why this change cannot happen now, or null if it can. */
  fault(change: Change): string | null {
    const { action } = change;
    const fault = orderFault(REPORTS[action], this.lastActions[findEntityIndex(change)]);
    if (fault !== null || action === "openMatch") return fault;
    return this.lastActions[REFEREE_INDEX] === START ? "the match is not open" : this.timingFault(change);
  }

  private timingFault(change: Change): string | null {
    const { board } = this;
    const { game, trial, position } = board.state;
    switch (change.action) {
      case "announceNewGame":
        if (this.isMatchOver()) return "the match is over";
        return change.game === game + 1 ? null : `game ${game + 1} is next, not ${change.game}`;
      case "callTrial":
        if (isGameOver(position, trial, board.settings)) return "the game is over";
        return change.trial === trial + 1 ? null : `trial ${trial + 1} is next, not ${change.trial}`;
      case "startTrial":
        return TEAMS.every((team) => board.coach(team) === "WHTL") ? null : "the teams are not ready";
      case "declareGameWinner":
        return isGameOver(position, trial, board.settings) ? null : "the game is not over";
      case "declareMatchWinner":
        return this.isMatchOver() ? null : "the match is not over";
      case "callContestants":
        return board.referee === "TRD" ? null : "no trial is called";
      case "followCoachAdvice":
        return board.countStanding(change.team) < TRIO_SIZE ? null : "three of that team already stand";
      case "informReferee":
        return board.countStanding(change.team) < TRIO_SIZE ? "the team's three do not stand yet" : null;
      case "seatDown":
        return this.lastActions[REFEREE_INDEX] === "assertTrialDecision" ? null : "the trial is not decided";
      default:
        return null;
    }
  }

  private isMatchOver(): boolean {
    const { board } = this;
    return isMatchOver(countScore(board.results()), board.state.game, board.settings);
  }
}
