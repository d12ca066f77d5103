import { exitBy, SIGNALS } from "../command/shell.js";

/** Runs work with a signal that aborts just before this process ends, as by Ctrl-C, so that its parts end with it. */
export async function untilExit<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const exiting = new AbortController();
  const abort = (): void => exiting.abort();
  process.on("exit", abort);
  for (const signal of SIGNALS) process.on(signal, exitBy);
  try {
    return await work(exiting.signal);
  } finally {
    process.off("exit", abort);
    for (const signal of SIGNALS) process.off(signal, exitBy);
  }
}
