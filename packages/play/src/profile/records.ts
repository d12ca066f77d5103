import { awardMedal, type Medal } from "@arcade/racetrack";
import type { CoachName } from "@arcade/rope-sim";
import { count } from "../common/index.js";
import type { Contest, Outcome } from "./changes.js";
import type { Profile, RaceEntry } from "./format.js";

/** The built-in coaches from the easiest, by their share of wins in `arcade rope tournament`. */
export const LADDER: readonly CoachName[] = ["random", "keep-winning", "strongest", "thrifty", "lookahead"];

export type Tally = Record<Outcome, number>;

export function findMedal({ run, best }: RaceEntry): Medal | null {
  return best === null ? null : awardMedal(run.length, best);
}

/** "33 moves, gold". */
export function describeRun(entry: RaceEntry): string {
  const medal = findMedal(entry);
  return `${count(entry.run.length, "move")}${medal ? `, ${medal}` : ""}`;
}

export function countResults({ tallies }: Profile, contest: Contest): Tally {
  const sum = (outcome: Outcome): number =>
    Object.values(tallies).reduce((total, counts) => total + (counts[`${contest}/${outcome}`] ?? 0), 0);
  return { won: sum("won"), lost: sum("lost"), drawn: sum("drawn") };
}

/** "2 won, 1 lost". */
export function describeTally({ won, lost, drawn }: Tally): string {
  if (won + lost + drawn === 0) return "not played yet";
  return `${won} won, ${lost} lost${drawn > 0 ? `, ${drawn} drawn` : ""}`;
}

/** The easiest coach that is still unbeaten, or else the hardest. */
export function suggestCoach(profile: Profile): CoachName {
  return LADDER.find((coach) => countResults(profile, `rope/${coach}`).won === 0) ?? LADDER[LADDER.length - 1];
}

/** "Coaches beaten: 2 of 5. Next to beat: thrifty." */
export function describeLadder(profile: Profile): string {
  const beaten = LADDER.filter((coach) => countResults(profile, `rope/${coach}`).won > 0).length;
  if (beaten === LADDER.length) return "You have beaten every coach.";
  return `Coaches beaten: ${beaten} of ${LADDER.length}. Next to beat: ${suggestCoach(profile)}.`;
}

/** "Against thrifty, rung 3 of 5: 2 won, 1 lost." */
export function describeRung(coach: CoachName, profile: Profile): string {
  const record = describeTally(countResults(profile, `rope/${coach}`));
  return `Against ${coach}, rung ${LADDER.indexOf(coach) + 1} of ${LADDER.length}: ${record}.`;
}
