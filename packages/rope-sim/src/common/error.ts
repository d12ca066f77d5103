/** Why a match could not start or go on. */
export type RopeErrorCode =
  | "bad-setting"
  | "bad-seed"
  | "bad-log"
  | "unknown-coach"
  | "bad-pick"
  | "coach-failed"
  | "bad-request"
  | "bad-reply"
  | "deadlock"
  | "bad-token"
  | "not-repeatable"
  | "unknown-mode"
  | "unknown-role"
  | "bad-address"
  | "refused"
  | "part-lost";

/** An error with a stable code, and a message that names the cause. */
export class RopeError extends Error {
  override readonly name: string = "RopeError";

  constructor(
    readonly code: RopeErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** What went wrong, in words, whatever was thrown. */
export function describeThrown(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
