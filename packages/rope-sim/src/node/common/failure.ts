import { describeThrown, RopeError, type RopeErrorCode } from "../../common/error.js";

/** An error as plain data, since its class does not survive the way from a thread or a process. */
export interface FailureReport {
  readonly code: RopeErrorCode;
  readonly message: string;
}

/** The error for a part that has gone. */
export function lost(part: string, why: string, options?: ErrorOptions): RopeError {
  return new RopeError("part-lost", `${part} was lost: ${why}`, options);
}

/** What a part tells the launcher when it throws. A `RopeError` already names whom it concerns. */
export function toFailureReport(part: string, thrown: unknown): FailureReport {
  const { code, message } = thrown instanceof RopeError ? thrown : lost(part, describeThrown(thrown));
  return { code, message };
}
