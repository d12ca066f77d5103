import { AsyncLocalStorage } from "node:async_hooks";

/** Who answers for an error that nothing catches, in the timers and promises that a user's code leaves behind. */
export const strayErrorHandler = new AsyncLocalStorage<(error: unknown) => void>();
