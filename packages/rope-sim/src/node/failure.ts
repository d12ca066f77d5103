import { RopeError, type RopeErrorCode } from "../error.js";

/** An error as plain data, since its class does not survive the way from a thread or a process. */
export interface Failure {
  readonly code: RopeErrorCode;
  readonly message: string;
}

/** What went wrong, in words, whatever was thrown. */
export function reasonOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** What a part tells the launcher when it throws. A `RopeError` already names whom it concerns. */
export function failureOf(part: string, thrown: unknown): Failure {
  if (thrown instanceof RopeError) return { code: thrown.code, message: thrown.message };
  return { code: "part-lost", message: `${part} was lost: ${reasonOf(thrown)}` };
}
