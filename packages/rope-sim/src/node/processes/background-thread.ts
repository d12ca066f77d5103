import type { MessagePort } from "node:worker_threads";
import type { CoachView } from "../../coaches/coaches.js";
import { RopeError } from "../../common/error.js";
import type { MatchEvent } from "../../game/events.js";
import { toFailureReport } from "../common/failure.js";
import type { RoleName } from "../common/roles.js";
import type { NodeStatus } from "../common/status.js";
import { playMember } from "../rpc/member.js";
import { Registry } from "../rpc/registry.js";
import type { Job, Order, ThreadReport } from "./background.js";

/** The far side of `runInBackground`. */
export async function doJob(job: Job, owner: MessagePort): Promise<void> {
  const report = (message: ThreadReport): void => owner.postMessage(message);
  const stopping = new AbortController();
  const { signal } = stopping;
  const asking = new Map<number, (pick: readonly number[]) => void>();
  owner.on("message", (order: Order) => {
    if (order.kind === "pick") asking.get(order.side)?.(order.pick);
    else stopping.abort(new RopeError(order.failure.code, order.failure.message));
  });

  const onStatus = (status: NodeStatus): void => report({ kind: "status", status });
  const onEvent = (event: MatchEvent): void => report({ kind: "event", event });
  const onProcess = (name: RoleName, pid: number): void => report({ kind: "process", name, pid });
  const coach = (view: CoachView): Promise<readonly number[]> =>
    new Promise((resolve) => {
      asking.set(view.side, resolve);
      report({ kind: "pick", view });
    });

  try {
    if (job.kind === "registry") await new Registry({ ...job, clocks: true, onStatus }).run(signal);
    else if (job.kind === "member") await playMember(job.role, { ...job, coach, onStatus, onEvent, signal });
    else {
      const { Supervisor } = await import("./supervisor.js");
      await new Supervisor(job, { coach, onEvent, onProcess }).run(signal);
    }
  } catch (error) {
    report({ kind: "failure", failure: toFailureReport(job.kind === "member" ? job.role : job.kind, error) });
  }
}
