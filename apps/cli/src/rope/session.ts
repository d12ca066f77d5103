import type { Coach, MatchEvent, MatchResult } from "@arcade/rope-sim";

/** What a front end gives to a match. */
export interface Audience {
  onEvent(event: MatchEvent): void;
  /** Stands in for every coach named `human`. */
  readonly person: Coach;
  readonly signal?: AbortSignal;
}

/** A match that is ready to start. It hides from the front ends where the entities run. */
export type StartMatch = (audience: Audience) => Promise<MatchResult>;
