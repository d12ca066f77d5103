import * as v from "valibot";
import { RopeError } from "../common/error.js";
import type { RegionName } from "../game/cast.js";
import { findEntityIndex, type MatchEvent } from "../game/events.js";
import type { Setup } from "../game/rules.js";
import { callFault, MatchWatch } from "../match/life-cycles.js";
import { BenchRegion, benchState } from "../regions/bench.js";
import { repositoryState } from "../regions/board.js";
import { PlaygroundRegion, playgroundState } from "../regions/playground.js";
import { RefereeSiteRegion, refereeSiteState } from "../regions/referee-site.js";
import { REGION_OF, type Repository, RepositoryRegion } from "../regions/repository.js";
import type { MonitorFactory } from "../sync/monitor.js";
import { queuedMonitor } from "../sync/queued-monitor.js";
import { undoingMonitor } from "../sync/undoing-monitor.js";
import { listSignatures, METHODS } from "./methods.js";
import { describeIssue, type Schema } from "./schemas.js";

/**
 * Answers one request. `caller` is an entity's name, or a region's for the repository; `args` is a list.
 * A bad request is rejected with a `RopeError`, code `bad-request`, and changes nothing.
 */
export type RegionServer = (caller: string, method: string, args: unknown) => Promise<unknown>;

type Reporter = Exclude<RegionName, "repository">;

/** Longer than any true name; the rest of a stranger's text is left out of messages. */
const LONGEST_NAME = 40;

/** The bench answers null to those whom it sends home. No call follows this step. */
const DISMISSED = "the end of the match";

/** A call that the repository refuses has already changed its own region, so that change is undone. */
const monitor: MonitorFactory = (name, initial) => undoingMonitor(queuedMonitor(name, initial));

function quoted(name: string): string {
  return name.length <= LONGEST_NAME && /^[\w-]+$/.test(name) ? name : JSON.stringify(name.slice(0, LONGEST_NAME));
}

function refusal(region: RegionName, caller: string, method: string, reason: string): RopeError {
  return new RopeError("bad-request", `${region} refused ${quoted(method)} from ${quoted(caller)}: ${reason}`);
}

function parseArgs<Args>(schema: Schema<Args>, args: unknown, refuse: (reason: string) => RopeError): Args {
  const parsed = v.safeParse(schema, args, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw refuse(`bad arguments: ${describeIssue(parsed.issues)}`);
}

function createRegion(name: Reporter, setup: Setup, repository: Repository): object {
  switch (name) {
    case "bench":
      return new BenchRegion(monitor(name, benchState(setup)), repository, setup.settings);
    case "playground":
      return new PlaygroundRegion(monitor(name, playgroundState()), repository, setup.settings);
    case "referee-site":
      return new RefereeSiteRegion(monitor(name, refereeSiteState()), repository);
  }
}

/** Makes a region that checks each call against its schema, and against its caller's role, identity and life cycle. */
export function serveRegion(name: Reporter, setup: Setup, repository: Repository): RegionServer {
  const region = createRegion(name, setup, repository);
  const signatures = listSignatures(name);
  const lastCalls = new Map<string, string>();
  const pendingCalls = new Map<string, string>();
  return async (caller, method, given): Promise<unknown> => {
    const refuse = (reason: string): RopeError => refusal(name, caller, method, reason);
    const signature = signatures.get(method);
    if (!signature) throw refuse(`its methods are ${[...signatures.keys()].join(", ")}`);
    const args = parseArgs(signature.args, given, refuse);
    if (pendingCalls.has(caller)) throw refuse(`its call of ${pendingCalls.get(caller)} has not returned`);
    const fault = callFault(caller, method, args, lastCalls.get(caller));
    if (fault !== null) throw refuse(fault);
    pendingCalls.set(caller, method);
    try {
      const result: unknown = await Reflect.apply(Reflect.get(region, method), region, args);
      lastCalls.set(caller, name === "bench" && result === null ? DISMISSED : method);
      return result;
    } finally {
      pendingCalls.delete(caller);
    }
  };
}

/** Makes a repository that takes a report only from the region of that action, and only when the match allows it. */
export function serveRepository(setup: Setup, emit: (event: MatchEvent) => void): RegionServer {
  const repository = new RepositoryRegion(queuedMonitor("repository", repositoryState(setup)), setup, emit);
  const watch = new MatchWatch(repository.board);
  // A report is judged and applied in one turn, or two could both be judged against the same past.
  const turns = queuedMonitor("reports", {});
  const pending = new Set<string>();
  return async (caller, method, given): Promise<void> => {
    const refuse = (reason: string): RopeError => refusal("repository", caller, method, reason);
    if (method !== "report") throw refuse("its only method is report");
    const [change] = parseArgs(METHODS.repository.report.args, given, refuse);
    const home = REGION_OF[change.action];
    if (caller !== home) throw refuse(`only ${home} may report ${change.action}`);
    if (pending.has(caller)) throw refuse("its last report has not returned");
    pending.add(caller);
    try {
      await turns.withLock(async () => {
        const fault = watch.fault(change);
        if (fault !== null) throw refusal("repository", caller, change.action, fault);
        watch.record(findEntityIndex(change), change.action);
        await repository.report(change);
      });
    } finally {
      pending.delete(caller);
    }
  };
}
