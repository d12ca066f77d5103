import type { Host } from "@arcade/rope-sim/node";
import { codeOf } from "../../../command/errors.js";
import { guardExit } from "../../../command/shell.js";

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (codeOf(error) !== "ESRCH") throw error;
  }
}

/**
 * Runs a match whose processes end with this one, as on Ctrl-C. An exit cannot wait for the match to clear up, and a
 * process that is frozen or still starting would not notice it at once.
 */
export function tiedToExit<Result>(match: (tie: (host: Host) => void) => Promise<Result>): Promise<Result> {
  const hosts: Host[] = [];
  const killAll = (): void => {
    for (const { kind, id } of hosts) if (kind === "process") kill(id);
  };
  return guardExit(killAll, () => match((host) => hosts.push(host)));
}
