import { setTimeout as pause } from "node:timers/promises";
import * as v from "valibot";
import type { Coach } from "../../coaches/coaches.js";
import { RopeError } from "../../common/error.js";
import type { EntityName, RegionName } from "../../game/cast.js";
import type { MatchEvent } from "../../game/events.js";
import type { Setup } from "../../game/rules.js";
import { createLives } from "../../match/entities.js";
import type { RegionInterfaces } from "../../remote/methods.js";
import { remoteRegion } from "../../remote/remote-region.js";
import { setupSchema } from "../../remote/schemas.js";
import { serveRegion, serveRepository } from "../../remote/serve-region.js";
import { type Address, addressSchema, isWildcard } from "../common/address.js";
import { Deferred } from "../common/deferred.js";
import { toFailureReport } from "../common/failure.js";
import { isRegion, MEMBERS, type MemberName, memberSchema } from "../common/roles.js";
import type { NodeStatus } from "../common/status.js";
import { answerCalls, CallClock, callsOver, type Served } from "./calls.js";
import { failureSchema, type Link, method, type Service } from "./link.js";
import { dial, type Listener, listen } from "./transport.js";

/** Time between tries to reach a registry that has not started yet. */
const RETRY_MS = 250;

const startSchema = v.object({ setup: setupSchema, clocks: v.boolean() });

/** What a region or an entity needs. */
export interface MemberOptions {
  readonly registry: Address;
  /** The registry's name in errors, where another part does its work. */
  readonly registryName?: string;
  /** Where a region listens. */
  readonly at: Address;
  readonly token: string;
  readonly coach: Coach;
  readonly onStatus?: (status: NodeStatus) => void;
  readonly onEvent: (event: MatchEvent) => void;
  readonly signal: AbortSignal;
}

/** One region or entity: it binds its name, waits for the others, plays, and ends when the registry says so. */
class MatchPart {
  private readonly start = new Deferred<v.InferOutput<typeof startSchema>>();
  private readonly served = new Deferred<Served>();
  private readonly outcome = new Deferred<void>();
  private readonly leaving = new AbortController();
  private readonly toClose: { close(): Promise<void> }[] = [];
  private registry: Link | null = null;

  constructor(
    private readonly role: MemberName,
    private readonly options: MemberOptions,
  ) {}

  async run(): Promise<void> {
    const { signal } = this.options;
    signal.throwIfAborted();
    const stop = (): void => this.giveUp(signal.reason);
    signal.addEventListener("abort", stop);
    this.live().catch((error: unknown) => this.giveUp(error));
    try {
      await this.outcome.promise;
    } finally {
      signal.removeEventListener("abort", stop);
      this.leaving.abort();
      await Promise.all(this.toClose.map((opened) => opened.close()));
    }
  }

  private async live(): Promise<void> {
    const { role } = this;
    const listener = isRegion(role) ? await this.openDoor() : null;
    const registry = this.keep(await this.reachRegistry());
    this.registry = registry;
    await registry.call("bind", listener?.address ?? null, v.unknown());
    const { setup, clocks } = await this.start.promise;
    this.options.onStatus?.({ kind: "playing", setup });
    const clock = clocks ? new CallClock() : null;
    const playing = isRegion(role) ? this.serve(role, registry, setup, clock) : this.act(role, registry, setup, clock);
    await playing.catch((error: unknown) => this.report(error));
  }

  private async openDoor(): Promise<Listener<MemberName>> {
    const { at, token, onStatus } = this.options;
    const serve = (caller: MemberName): Service => ({ methods: { invoke: answerCalls(caller, this.served.promise) } });
    const listener = this.keep(await listen(at, { token, callers: MEMBERS, serve }));
    onStatus?.({ kind: "listening", ...listener.address });
    return listener;
  }

  private async reachRegistry(): Promise<Link> {
    const { registry, registryName = "registry", token, onStatus } = this.options;
    const { signal } = this.leaving;
    const service: Service = {
      methods: {
        waiting: method(v.array(memberSchema), (missing) => onStatus?.({ kind: "waiting", missing })),
        start: method(startSchema, this.start.resolve),
        end: method(v.nullable(failureSchema), (error) =>
          error ? this.outcome.reject(error) : this.outcome.resolve(),
        ),
      },
      onLost: (error: RopeError): void => this.giveUp(error),
    };
    for (let tries = 0; ; tries++) {
      try {
        return await dial(registry, { ...service, from: this.role, to: registryName, token, signal });
      } catch (error) {
        if (!(error instanceof RopeError && error.code === "part-lost")) throw error;
      }
      if (tries === 0) onStatus?.({ kind: "waiting", missing: ["registry"] });
      await pause(RETRY_MS, null, { signal });
    }
  }

  private async serve(region: RegionName, registry: Link, setup: Setup, clock: CallClock | null): Promise<void> {
    const emit = (event: MatchEvent): void => this.options.onEvent(clock ? { ...event, clock: clock.read() } : event);
    const server =
      region === "repository"
        ? serveRepository(setup, emit)
        : serveRegion(region, setup, await this.lookUp("repository", registry, clock));
    this.served.resolve({ server, clock });
  }

  private async act(entity: EntityName, registry: Link, setup: Setup, clock: CallClock | null): Promise<void> {
    const [bench, playground, site] = await Promise.all([
      this.lookUp("bench", registry, clock),
      this.lookUp("playground", registry, clock),
      this.lookUp("referee-site", registry, clock),
    ]);
    const { coach } = this.options;
    await createLives({ bench, playground, site }, setup, [coach, coach]).get(entity)?.();
    registry.notify("unbind", null);
  }

  private async lookUp<Name extends RegionName>(
    name: Name,
    registry: Link,
    clock: CallClock | null,
  ): Promise<RegionInterfaces[Name]> {
    const { role, options } = this;
    const { host, port } = await registry.call("lookup", name, addressSchema);
    const link = await dial(
      { host: isWildcard(host) ? options.registry.host : host, port },
      {
        from: role,
        to: name,
        token: options.token,
        signal: this.leaving.signal,
        onLost: (error: RopeError) => this.report(error),
      },
    );
    return remoteRegion(name, callsOver(this.keep(link), clock, isRegion(role) ? undefined : role));
  }

  /** Has a socket closed at the end, or at once if the end came while it was opening. */
  private keep<Opened extends { close(): Promise<void> }>(opened: Opened): Opened {
    if (this.leaving.signal.aborted) void opened.close();
    this.leaving.signal.throwIfAborted();
    this.toClose.push(opened);
    return opened;
  }

  /** Leaves the verdict to the registry: a peer that hangs up may only have heard of another's fault first. */
  private report(error: unknown): void {
    this.registry?.notify("fail", toFailureReport(this.role, error));
  }

  private giveUp(error: unknown): void {
    this.report(error);
    this.outcome.reject(error);
  }
}

/** Plays a region or an entity until the match is over. Rejects with the first fault, wherever it happened. */
export function playMember(role: MemberName, options: MemberOptions): Promise<void> {
  return new MatchPart(role, options).run();
}
