import type { CoachView } from "../coaches.js";
import type { MatchEvent } from "../events.js";
import { type LauncherJob, runInBackground } from "./background.js";
import { entryPath } from "./entry.js";
import type { Launch, Runner } from "./launch.js";
import type { RoleName } from "./roles.js";

/** Runs a match as processes: 17 for `messages`, and a registry besides for `rmi`. */
export function processRunner(mode: LauncherJob["mode"]): Runner {
  return (launch: Launch): Promise<void> => {
    const { setup, strategies, signal } = launch;
    return runInBackground(
      { kind: "launcher", mode, setup, strategies, entry: entryPath("rope-process") },
      {
        signal,
        onEvent: (event: MatchEvent) => launch.record(event),
        onProcess: (name: RoleName, id: number) => launch.host(name, { kind: "process", id }),
        pick: (view: CoachView) => launch.pick(view),
      },
    );
  };
}
