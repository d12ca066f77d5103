import * as v from "valibot";
import type { Coach, CoachView } from "../../coaches/coaches.js";
import { describeThrown } from "../../common/error.js";
import type { MatchEvent } from "../../game/events.js";
import { ANY_PORT, addressSchema } from "../common/address.js";
import { toFailureReport } from "../common/failure.js";
import { isRegion, teamCoachedBy } from "../common/roles.js";
import type { NodeStatus } from "../common/status.js";
import { loadStrategy } from "../common/strategy.js";
import type { Link } from "../rpc/link.js";
import { playMember } from "../rpc/member.js";
import { Registry } from "../rpc/registry.js";
import { dial } from "../rpc/transport.js";
import { SILENT } from "../rpc/watchdog.js";
import { type Brief, ORPHANED } from "./brief.js";
import { coachInThread } from "./coach-thread.js";

async function loadCoach({ role, strategy, setup }: Brief, launcher: Link): Promise<Coach> {
  const team = teamCoachedBy(role);
  if (team && strategy.kind === "module") {
    return coachInThread({ kind: "coach", url: strategy.url, team, setup }, (why) => launcher.notify("fail", why));
  }
  const askLauncher = (view: CoachView): Promise<number[]> => launcher.call("pick", view, v.array(v.number()));
  return team ? loadStrategy(strategy, askLauncher) : askLauncher;
}

async function play(brief: Brief, launcher: Link): Promise<void> {
  const { role, mode, token, setup } = brief;
  const { signal } = new AbortController();
  if (role === "registry") {
    const onStatus = (status: NodeStatus): void => {
      if (status.kind === "listening") launcher.notify("registryListens", status);
    };
    return new Registry({ at: ANY_PORT, token, setup, clocks: true, launched: true, onStatus }).run(signal);
  }
  // A region gets busy enough for V8 to optimise it, and ends before that pays. On the command line, the flag would
  // cost Node the cached code of its own modules.
  if (isRegion(role)) process.getBuiltinModule("node:v8").setFlagsFromString("--no-opt");
  const coach = await loadCoach(brief, launcher);
  const registry = await launcher.call("findRegistry", null, addressSchema);
  const onEvent = (event: MatchEvent): void => launcher.notify("event", event);
  const registryName = mode === "messages" ? "the launcher" : undefined;
  return playMember(role, { registry, registryName, at: ANY_PORT, token, coach, onEvent, signal });
}

/** The life of a process that the launcher has started. It never outlives the launcher's heartbeat. */
export async function liveAsChild(brief: Brief): Promise<void> {
  const { role, token } = brief;
  function orphaned(error: unknown): never {
    const reason = describeThrown(error);
    // A frozen launcher says it when it runs again. For a dead one, a single process speaks.
    if (role === "repository" && !reason.endsWith(SILENT)) process.stderr.write(`The match failed: ${reason}\n`);
    process.exit(ORPHANED);
  }
  const launcher = await dial(brief.launcher, { from: role, to: "the launcher", token, onLost: orphaned }).catch(
    orphaned,
  );
  // Either way the process then stays until the launcher ends it, so that its own end is never taken for the cause.
  await play(brief, launcher).then(
    () => launcher.notify("finish", null),
    (error: unknown) => launcher.notify("fail", toFailureReport(role, error)),
  );
}
