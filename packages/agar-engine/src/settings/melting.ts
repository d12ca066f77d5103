import type { Settings } from "./settings.js";

/** The team that melts, and the size that it loses in a second. */
export interface Melting {
  readonly team: number;
  readonly perSecond: number;
}

/** What `leadMelt` does at these scores, which are by team. Null if it is off, or if nobody leads. */
export function findMelting(scores: ArrayLike<number>, { leadMelt }: Settings): Melting | null {
  let team = 0;
  let second = 0;
  for (let other = 1; other < scores.length; other++) {
    second = Math.max(second, Math.min(scores[other], scores[team]));
    if (scores[other] > scores[team]) team = other;
  }
  const perSecond = scores.length > 1 ? leadMelt * (scores[team] - second) : 0;
  return perSecond > 0 ? { team, perSecond } : null;
}
