import { TEAMS, TRIO_SIZE } from "../game/cast.js";
import type { Change, MatchEvent, Snapshot, TeamSnapshot } from "../game/events.js";
import { computeShift, rested, tired } from "../game/rules.js";
import { MatchWatch } from "../match/life-cycles.js";

const isPulling = ({ contestants }: TeamSnapshot): boolean =>
  contestants.filter(({ state }) => state === "DYB").length === TRIO_SIZE;

/** Adds to the life cycles what a race can spoil: the waits between entities, the mark and the strengths. */
export class Judge extends MatchWatch {
  /** The match as the current trial was decided; null until then. */
  private decided: Snapshot | null = null;

  /** Whether the match has been declared. */
  get ended(): boolean {
    return this.snapshot?.referee === "EOM";
  }

  override record(event: MatchEvent): void {
    super.record(event);
    if (event.action === "callTrial") this.decided = null;
    if (event.action === "assertTrialDecision") this.decided = event.snapshot;
  }

  override fault(change: Change): string | null {
    return super.fault(change) ?? (this.snapshot && this.raceFault(change, this.snapshot));
  }

  private raceFault(change: Change, { referee, teams, position }: Snapshot): string | null {
    switch (change.action) {
      case "callTrial":
      case "declareGameWinner": {
        const late = TEAMS.find((team) => teams[team - 1].coach !== "WFRC");
        return late ? `coach ${late} has not reviewed the last trial` : null;
      }
      case "followCoachAdvice":
        return teams[change.team - 1].coach === "AETM" ? null : "the coach has called nobody";
      case "getReady":
        return referee === "WTC" && !this.decided ? null : "no trial is under way";
      case "assertTrialDecision": {
        if (!teams.every(isPulling)) return "not all six have pulled";
        const due = position + computeShift([teams[0].pull, teams[1].pull], this.settings);
        return change.position === due ? null : `the mark belongs at ${due}, not ${change.position}`;
      }
      case "seatDown": {
        const due = tired(teams[change.team - 1].contestants[change.number - 1].strength, this.settings);
        return change.strength === due ? null : `the strength must be ${due}, not ${change.strength}`;
      }
      case "reviewNotes":
        if (teams[change.team - 1].rope.some((place) => place !== null)) return "the three are not seated";
        return this.decided ? this.restFault(this.decided.teams[change.team - 1], change.strengths) : "it is too early";
      default:
        return null;
    }
  }

  private restFault({ contestants }: TeamSnapshot, strengths: readonly number[]): string | null {
    const due = contestants.map(({ state, strength }) => (state === "DYB" ? tired : rested)(strength, this.settings));
    return due.every((value, seat) => value === strengths[seat])
      ? null
      : `the strengths must be ${due}, not ${strengths}`;
  }
}
