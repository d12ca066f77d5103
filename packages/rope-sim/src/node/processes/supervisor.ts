import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { CoachView } from "../../coaches/coaches.js";
import type { RopeError } from "../../common/error.js";
import type { MatchEvent } from "../../game/events.js";
import { coachViewSchema, matchEventSchema } from "../../remote/schemas.js";
import { type Address, ANY_PORT, addressSchema } from "../common/address.js";
import { Deferred } from "../common/deferred.js";
import { lost } from "../common/failure.js";
import { MEMBERS, ROLES, type RoleName, teamCoachedBy } from "../common/roles.js";
import type { NodeStatus } from "../common/status.js";
import { failureSchema, method, type Service } from "../rpc/link.js";
import { Registry } from "../rpc/registry.js";
import { listen } from "../rpc/transport.js";
import { SILENT, Watchdog } from "../rpc/watchdog.js";
import type { LauncherJob } from "./background.js";
import { BRIEF_VARIABLE, type Brief, ORPHANED } from "./brief.js";

/** What the supervisor passes on to the launcher. */
export interface SupervisorListener {
  readonly coach: (view: CoachView) => Promise<readonly number[]>;
  readonly onEvent: (event: MatchEvent) => void;
  readonly onProcess: (name: RoleName, pid: number) => void;
}

/** How long the exit of a process may lag behind the end of its link. */
const EXIT_MS = 1000;

/** The processor time that a process has had, as Linux counts it; null on other systems. */
function readProcessorTime(pid: number | undefined): string | null {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
    const [user, system] = fields.slice(11);
    return `${user} ${system}`;
  } catch {
    return null;
  }
}

/** Starts a match's processes, holds a link to each, and leaves none behind. */
export class Supervisor {
  private readonly token = randomBytes(32).toString("hex");
  private readonly roles: readonly RoleName[];
  private readonly children: ChildProcess[] = [];
  private readonly exits: Promise<void>[] = [];
  /** For each process that has no link yet, and so no heartbeat. */
  private readonly starting = new Map<RoleName, Watchdog>();
  private readonly finished = new Set<RoleName>();
  private readonly registry = new Deferred<Address>();
  private readonly outcome = new Deferred<void>();

  constructor(
    private readonly job: LauncherJob,
    private readonly audience: SupervisorListener,
  ) {
    this.roles = job.mode === "rmi" ? ROLES : MEMBERS;
  }

  /** Settles when every process has ended, with the first fault if there was one. */
  async run(signal: AbortSignal): Promise<void> {
    try {
      await this.supervise(signal);
    } catch (error) {
      // Processes give up on a frozen launcher one by one, and the later ones report the earlier ones as lost.
      const abandoned = this.children.some((child) => child.exitCode === ORPHANED);
      throw abandoned ? lost("the launcher", SILENT) : error;
    }
  }

  private async supervise(signal: AbortSignal): Promise<void> {
    const { token, roles } = this;
    const listener = await listen(ANY_PORT, { token, callers: roles, serve: (role: RoleName) => this.serve(role) });
    const closing = new AbortController();
    const directory = this.job.mode === "messages" ? this.keepDirectory(closing.signal) : null;
    signal.addEventListener("abort", () => this.outcome.reject(signal.reason));
    try {
      for (const role of roles) {
        signal.throwIfAborted();
        this.start(role, listener.address);
        // Each start blocks this thread, for long on a loaded machine: the heartbeats go out in between.
        await nextTurn();
      }
      await this.outcome.promise;
    } finally {
      for (const watchdog of this.starting.values()) watchdog.stop();
      // No other signal ends a frozen process, and none of them holds anything that needs saving.
      for (const child of this.children) child.kill("SIGKILL");
      await Promise.all(this.exits);
      closing.abort();
      await Promise.all([listener.close(), directory]);
    }
  }

  /** `messages` has no registry process: the launcher tells its processes where the servers are. */
  private keepDirectory(signal: AbortSignal): Promise<void> {
    const onStatus = (status: NodeStatus): void => {
      if (status.kind === "listening") this.registry.resolve({ host: status.host, port: status.port });
    };
    const registry = new Registry({
      at: ANY_PORT,
      token: this.token,
      setup: this.job.setup,
      clocks: false,
      launched: true,
      onStatus,
    });
    // A fault in the match comes back from the processes; this only passes on a failure to listen.
    return registry.run(signal).catch(this.registry.reject);
  }

  private start(role: RoleName, launcher: Address): void {
    const { entry, mode, setup, strategies } = this.job;
    const strategy = strategies[(teamCoachedBy(role) ?? 1) - 1];
    const brief: Brief = { role, mode, launcher, token: this.token, setup, strategy };
    // The role is an argument so that `ps` shows it; the token is not, for the same reason.
    const child = spawn(process.execPath, [entry, role], {
      env: { ...process.env, [BRIEF_VARIABLE]: JSON.stringify(brief) },
      // What a coach prints must not mix with a result on standard output.
      stdio: ["ignore", 2, 2],
    });
    this.children.push(child);
    this.exits.push(new Promise((resolve) => child.once("close", () => resolve())));
    child.on("error", (error) => this.outcome.reject(lost(role, `its process did not start (${error.message})`)));
    child.on("exit", (code, signal) => {
      if (this.finished.has(role)) return;
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      this.outcome.reject(lost(role, `process ${child.pid} ${how}`));
    });
    this.watchStart(role, child);
    if (child.pid !== undefined) this.audience.onProcess(role, child.pid);
  }

  /** A slow start is no fault while the process gets processor time, or, where that is unknown, while others arrive. */
  private watchStart(role: RoleName, child: ChildProcess): void {
    let before: string | number | null = null;
    const lookForProgress = (): void => {
      const now = readProcessorTime(child.pid) ?? this.starting.size;
      if (before !== null && now !== before) watchdog.feed();
      before = now;
    };
    const watchdog = new Watchdog(lookForProgress, () => this.outcome.reject(lost(role, SILENT)));
    this.starting.set(role, watchdog);
  }

  private serve(role: RoleName): Service {
    this.starting.get(role)?.stop();
    this.starting.delete(role);
    return {
      methods: {
        registryListens: method(addressSchema, this.registry.resolve),
        findRegistry: () => this.registry.promise,
        event: method(matchEventSchema, this.audience.onEvent),
        pick: method(coachViewSchema, this.audience.coach),
        fail: method(failureSchema, this.outcome.reject),
        finish: (): void => {
          this.finished.add(role);
          if (this.finished.size === this.roles.length) this.outcome.resolve();
        },
      },
      // A link that closes is followed by its process's exit, which says more.
      onLost: (error: RopeError, silent: boolean): void => {
        if (this.finished.has(role)) return;
        if (silent) this.outcome.reject(error);
        else setTimeout(() => this.outcome.reject(error), EXIT_MS).unref();
      },
    };
  }
}
