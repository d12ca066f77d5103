import type { Pair, Team } from "@arcade/rope-sim";

export const SIDES: Pair<Team> = [1, 2];

/** The numbers on a team's shirts, which are also the keys that pick them. */
export const NUMBERS: readonly number[] = [1, 2, 3, 4, 5];
