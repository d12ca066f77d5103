/** The medals of a time trial, from the best. */
export const MEDALS = ["perfect", "gold", "silver", "bronze"] as const;

/** What a time trial can earn. */
export type Medal = (typeof MEDALS)[number];

/** Whole numbers, so that no rounding error lifts a limit by a move. */
const PERCENT_OF_BEST: Record<Medal, number> = { perfect: 100, gold: 106, silver: 120, bronze: 150 };

/** The most moves that earn a medal, where `best` are the fewest possible. */
export function medalLimit(medal: Medal, best: number): number {
  return Math.ceil((best * PERCENT_OF_BEST[medal]) / 100);
}

/** The medal for a finish in so many moves, if any. */
export function awardMedal(moves: number, best: number): Medal | null {
  return MEDALS.find((medal) => moves <= medalLimit(medal, best)) ?? null;
}
