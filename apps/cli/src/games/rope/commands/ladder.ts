import { LADDER, type Profile, suggestCoach } from "@arcade/play/profile";
import type { CoachName, Team } from "@arcade/rope-sim";
import type { KeyHint } from "../../../terminal/bars.js";

/** Who picks for each team, as the flags say it. */
export interface Coaches {
  coach1: string;
  coach2: string;
}

/** A person's team, and the built-in coach that they play against. */
interface Rung {
  side: Team;
  coach: CoachName;
}

export function findRung({ coach1, coach2 }: Coaches): Rung | undefined {
  const [side, rival] = coach1 === "human" ? ([1, coach2] as const) : ([2, coach1] as const);
  const coach = LADDER.find((name) => name === rival);
  return coach && [coach1, coach2].includes("human") ? { side, coach } : undefined;
}

/** The same coaches again, and the ladder's next. */
export function listRematches(
  coaches: Coaches,
  rung: Rung | undefined,
  profile: Profile,
): { hint: KeyHint; coaches: Coaches }[] {
  const rematch = { hint: ["r", "rematch"] as const, coaches };
  const next = suggestCoach(profile);
  if (!rung || next === rung.coach) return [rematch];
  return [
    rematch,
    { hint: ["n", `play ${next}`], coaches: { ...coaches, [rung.side === 1 ? "coach2" : "coach1"]: next } },
  ];
}
