import type { Coach, MatchEvent, MatchResult } from "@arcade/rope-sim";
import type { Host, RoleName } from "@arcade/rope-sim/node";

/** What a front end gives to a match. */
interface Audience {
  onEvent(event: MatchEvent): void;
  readonly onHost?: (name: RoleName, host: Host) => void;
  /** Stands in for every coach named `human`. */
  readonly person: Coach;
  readonly signal?: AbortSignal;
}

/** A match that is ready to start. It hides from the front ends where the entities run. */
export type StartMatch<Result = MatchResult> = (audience: Audience) => Promise<Result>;
