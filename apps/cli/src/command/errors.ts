/** Bad input or usage: exit 2. The message names the cause and what to do. */
export class UsageError extends Error {}

/** The command ran, and the answer is no: exit 1. */
export class Failure extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of a system error, such as "ENOENT". */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** What `read` returns, or its refusal as a value, where one bad file must not hide the others. */
export function orRefusal<Value>(read: () => Value): Value | UsageError {
  try {
    return read();
  } catch (error) {
    if (error instanceof UsageError) return error;
    throw error;
  }
}
