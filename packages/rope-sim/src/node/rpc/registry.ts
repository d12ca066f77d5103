import * as v from "valibot";
import { RopeError } from "../../common/error.js";
import { ENTITIES } from "../../game/cast.js";
import type { Setup } from "../../game/rules.js";
import { type Address, addressSchema, isLoopback, isWildcard } from "../common/address.js";
import { Deferred } from "../common/deferred.js";
import { toFailureReport } from "../common/failure.js";
import { isRegion, MEMBERS, type MemberName, memberSchema } from "../common/roles.js";
import type { NodeStatus } from "../common/status.js";
import { failureSchema, method, type Service } from "./link.js";
import { type Listener, listen } from "./transport.js";

/** What a registry needs. */
export interface RegistryOptions {
  readonly at: Address;
  readonly token: string;
  readonly setup: Setup;
  /** Whether vector clocks ride on the match's calls. */
  readonly clocks: boolean;
  /** Whether a launcher starts all the parts. Nobody then needs to hear who is missing. */
  readonly launched?: boolean;
  readonly onStatus?: (status: NodeStatus) => void;
}

/**
 * Where the parts of one match find each other. It starts the match once all 17 names are bound, and ends it when the
 * entities have unbound theirs. It also judges faults, so that every part names the same cause: the first it hears of.
 */
export class Registry {
  /** A region's address; null for an entity, which serves nothing. */
  private readonly bindings = new Map<MemberName, Address | null>();
  private readonly outcome = new Deferred<void>();
  private phase: "gathering" | "playing" | "over" = "gathering";
  private listener: Listener<MemberName> | null = null;

  constructor(private readonly options: RegistryOptions) {}

  /** Serves until the match is over, and rejects if it failed. */
  async run(signal: AbortSignal): Promise<void> {
    const { at, token, onStatus } = this.options;
    const serve = (caller: MemberName, remoteHost: string): Service => this.serve(caller, remoteHost);
    const listener = await listen(at, { token, callers: MEMBERS, serve });
    this.listener = listener;
    const stop = (): void => this.fail(signal.reason);
    signal.addEventListener("abort", stop);
    try {
      signal.throwIfAborted();
      onStatus?.({ kind: "listening", ...listener.address });
      this.callTheRoll();
      await this.outcome.promise;
    } finally {
      signal.removeEventListener("abort", stop);
      await listener.close();
    }
  }

  private serve(caller: MemberName, remoteHost: string): Service {
    const onTrouble = (error: RopeError): void => {
      if (!this.bindings.has(caller)) return;
      // Before the match nothing is lost with a part: its role is free again.
      if (this.phase === "gathering") this.unbind(caller);
      else this.fail(error);
    };
    return {
      methods: {
        bind: method(v.nullable(addressSchema), (address) => this.bind(caller, address, remoteHost)),
        lookup: method(memberSchema, (name) => this.lookup(name)),
        unbind: () => this.unbind(caller),
        list: () => [...this.bindings.keys()],
        fail: method(failureSchema, onTrouble),
      },
      onLost: onTrouble,
    };
  }

  private bind(name: MemberName, address: Address | null, remoteHost: string): void {
    if (this.bindings.has(name)) throw new RopeError("refused", `the role ${name} is already taken`);
    if (this.phase !== "gathering") throw new RopeError("refused", `the match has begun, and ${name} has played`);
    if (isRegion(name) !== (address !== null)) {
      throw new RopeError("bad-request", "a region binds its address, and an entity binds null");
    }
    const elsewhere = !isLoopback(remoteHost);
    if (address && elsewhere && isLoopback(address.host)) {
      const advice = `let it listen on a host that the others can reach, such as ${remoteHost}`;
      throw new RopeError("refused", `${name} listens on loopback, but the registry is elsewhere: ${advice}`);
    }
    const everywhere = address && elsewhere && isWildcard(address.host);
    this.bindings.set(name, everywhere ? { host: remoteHost, port: address.port } : address);
    this.callTheRoll();
  }

  /** A wildcard for a host means the registry's own machine. */
  private lookup(name: MemberName): Address {
    const address = this.bindings.get(name);
    if (address) return address;
    throw new RopeError("bad-request", `no remote object is bound to the name ${name}`);
  }

  private unbind(name: MemberName): void {
    if (!this.bindings.has(name)) throw new RopeError("bad-request", `${name} is not bound`);
    if (this.phase === "playing" && isRegion(name)) {
      throw new RopeError("bad-request", `${name} must serve until the match is over`);
    }
    this.bindings.delete(name);
    if (this.phase === "gathering") this.callTheRoll();
    else if (this.phase === "playing" && !ENTITIES.some((entity) => this.bindings.has(entity))) {
      this.phase = "over";
      this.tellAll("end", null);
      this.outcome.resolve();
    }
  }

  private callTheRoll(): void {
    const { setup, clocks, launched, onStatus } = this.options;
    const missing = MEMBERS.filter((name) => !this.bindings.has(name));
    if (missing.length > 0) {
      if (!launched) this.tellAll("waiting", missing);
      onStatus?.({ kind: "waiting", missing });
      return;
    }
    this.phase = "playing";
    this.tellAll("start", { setup, clocks });
    onStatus?.({ kind: "playing", setup });
  }

  private fail(error: unknown): void {
    if (this.phase === "over") return;
    this.phase = "over";
    this.tellAll("end", toFailureReport("registry", error));
    this.outcome.reject(error);
  }

  private tellAll(name: string, argument: unknown): void {
    for (const link of this.listener?.links.values() ?? []) link.notify(name, argument);
  }
}
