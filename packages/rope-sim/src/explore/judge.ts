import { NUMBERS, type Pair, TEAMS, type Team, TRIO_SIZE } from "../game/cast.js";
import type { Action, Change } from "../game/events.js";
import { computeShift, rested, tired } from "../game/rules.js";
import { MatchWatch } from "../match/life-cycles.js";

/** Adds to the life cycles what a race can spoil: the waits between entities, the mark and the strengths. */
export class Judge extends MatchWatch {
  /** Each team's strengths as they must be after the current trial; null until that is decided. */
  private due: Pair<readonly number[]> | null = null;

  override record(entityIndex: number, action: Action): void {
    super.record(entityIndex, action);
    if (action === "callTrial") this.due = null;
    if (action === "assertTrialDecision") this.due = [this.listDue(1), this.listDue(2)];
  }

  override fault(change: Change): string | null {
    return super.fault(change) ?? this.raceFault(change);
  }

  private raceFault(change: Change): string | null {
    const { board } = this;
    switch (change.action) {
      case "callTrial":
      case "declareGameWinner": {
        const late = TEAMS.find((team) => board.coach(team) !== "WFRC");
        return late ? `coach ${late} has not reviewed the last trial` : null;
      }
      case "followCoachAdvice":
        return board.coach(change.team) === "AETM" ? null : "the coach has called nobody";
      case "getReady":
        return board.referee === "WTC" && !this.due ? null : "no trial is under way";
      case "assertTrialDecision": {
        if (!TEAMS.every((team) => this.isPulling(team))) return "not all six have pulled";
        const due = board.state.position + computeShift([board.pull(1), board.pull(2)], board.settings);
        return change.position === due ? null : `the mark belongs at ${due}, not ${change.position}`;
      }
      case "seatDown": {
        const due = tired(board.strength(change.team, change.number), board.settings);
        return change.strength === due ? null : `the strength must be ${due}, not ${change.strength}`;
      }
      case "reviewNotes": {
        if (board.countStanding(change.team) > 0) return "the three are not seated";
        const due = this.due?.[change.team - 1];
        if (!due) return "it is too early";
        const isRight = due.every((strength, seat) => strength === change.strengths[seat]);
        return isRight ? null : `the strengths must be ${due}, not ${change.strengths}`;
      }
      default:
        return null;
    }
  }

  private isPulling(team: Team): boolean {
    return NUMBERS.filter((number) => this.board.contestant(team, number) === "DYB").length === TRIO_SIZE;
  }

  private listDue(team: Team): number[] {
    const { board } = this;
    return NUMBERS.map((number) =>
      (board.contestant(team, number) === "DYB" ? tired : rested)(board.strength(team, number), board.settings),
    );
  }
}
