import type { CoachView } from "../../coaches/coaches.js";
import type { MatchEvent } from "../../game/events.js";
import { entryPath } from "../common/entry.js";
import type { Launch, Runner } from "../common/launch.js";
import type { RoleName } from "../common/roles.js";
import { type LauncherJob, runInBackground } from "./background.js";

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
