import { once } from "node:events";
import * as v from "valibot";
import { describeThrown, RopeError } from "../../common/error.js";
import { type Address, formatAddress, isLoopback } from "../common/address.js";
import { lost } from "../common/failure.js";
import { LineSocket } from "./line-socket.js";
import { Link, type Service } from "./link.js";
import { SILENT, Watchdog } from "./watchdog.js";

// An import would also load all that these two export lazily, such as Web Crypto, in each of 18 processes.
const { createHash, timingSafeEqual } = process.getBuiltinModule("node:crypto");
const { connect, createServer } = process.getBuiltinModule("node:net");

/** Its number is the version of every message. */
const PROTOCOL = "arcade-rope.2";

/** How long a connection may stay open without saying who calls. */
const GREETING_MS = 60_000;

/** Far above the 18 parts of a match. */
const MOST_CONNECTIONS = 256;

/** A caller's first line. The listener answers with `WELCOME`, or with the name of a refusal. */
const greetingSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ protocol: v.literal(PROTOCOL), from: v.string(), credential: v.string() }),
);

const WELCOME = "welcome";

/** Whoever greets otherwise most likely speaks HTTP, as a browser does. */
const STRANGER = "HTTP/1.1 426 Upgrade Required\r\nConnection: close\r\n\r\nA part of the Game of the Rope";

const REFUSALS: ReadonlyMap<string, string> = new Map([
  ["bad-token", "the tokens differ: give every part the same one"],
  ["unknown-role", "it does not serve that role"],
  ["role-taken", "that role is already taken"],
]);

const UNKNOWN_ANSWER = "it is no part of a match, or speaks another version: run the same release everywhere";

/** Digests have one length, as a comparison in constant time needs. */
function hashText(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

function toCredential(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Who may connect to a listener, and what they get. */
export interface Door<Caller extends string> {
  readonly token: string;
  /** Each may hold one connection at a time. */
  readonly callers: readonly Caller[];
  readonly serve: (caller: Caller, remoteHost: string) => Service;
}

/** A listening socket and the links that came in through it. */
export interface Listener<Caller extends string> {
  readonly address: Address;
  readonly links: ReadonlyMap<Caller, Link>;
  close(): Promise<void>;
}

/** Listens for links. Beyond loopback, the token must not be empty. */
export async function listen<Caller extends string>(at: Address, door: Door<Caller>): Promise<Listener<Caller>> {
  if (door.token === "" && !isLoopback(at.host)) {
    throw new RopeError("bad-address", `other machines can reach ${at.host}, so every part needs a shared token`);
  }
  const expected = hashText(toCredential(door.token));
  const links = new Map<Caller, Link>();

  const ungreeted = new Set<LineSocket>();

  function identify(line: string): { caller: Caller } | { refusal: string } {
    const { success, output: greeting } = v.safeParse(greetingSchema, line);
    if (!success) return { refusal: STRANGER };
    if (!timingSafeEqual(hashText(greeting.credential), expected)) return { refusal: "bad-token" };
    const caller = door.callers.find((name) => name === greeting.from);
    if (caller === undefined) return { refusal: "unknown-role" };
    return links.has(caller) ? { refusal: "role-taken" } : { caller };
  }

  function admit(socket: LineSocket, caller: Caller, remoteHost: string): void {
    socket.send(WELCOME);
    const { methods, onLost } = door.serve(caller, remoteHost);
    const release = (error: RopeError, silent: boolean): void => {
      links.delete(caller);
      onLost?.(error, silent);
    };
    links.set(caller, new Link(socket, caller, { methods, onLost: release }));
  }

  const server = createServer((connection) => {
    const patience = setTimeout(dismiss, GREETING_MS).unref();
    const socket = new LineSocket(connection, {
      onLine: (line: string): void => {
        stopWaiting();
        const verdict = identify(line);
        if ("caller" in verdict) admit(socket, verdict.caller, connection.remoteAddress ?? "");
        else {
          socket.send(verdict.refusal);
          socket.close();
        }
      },
      onEnd: dismiss,
    });
    function stopWaiting(): void {
      clearTimeout(patience);
      ungreeted.delete(socket);
    }
    function dismiss(): void {
      stopWaiting();
      socket.close();
    }
    ungreeted.add(socket);
  });
  server.maxConnections = MOST_CONNECTIONS;

  await once(server.listen(at.port, at.host), "listening").catch((cause: unknown) => {
    throw new RopeError("bad-address", `cannot listen on ${formatAddress(at)}: ${describeThrown(cause)}`, { cause });
  });
  const bound = server.address();
  return {
    address: { host: at.host, port: typeof bound === "object" && bound !== null ? bound.port : at.port },
    links,
    async close(): Promise<void> {
      server.close();
      for (const socket of ungreeted) socket.close();
      await Promise.all([...links.values()].map((link) => link.close()));
    },
  };
}

/** Who calls whom. */
export interface Dialing extends Service {
  readonly from: string;
  /** The peer's name in errors. */
  readonly to: string;
  readonly token: string;
  /** Gives up the attempt; a link that stands is not touched. */
  readonly signal?: AbortSignal;
}

/** Opens a link. Rejects with `refused` if the peer says no, and with `part-lost` if it is not there. */
export function dial(address: Address, dialing: Dialing): Promise<Link> {
  const { from, to, token, signal } = dialing;
  const where = formatAddress(address);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const connection = connect(address.port, address.host);
    const socket = new LineSocket(connection, {
      onLine: (answer: string): void => {
        if (answer === WELCOME) {
          stopWaiting();
          resolve(new Link(socket, to, dialing));
        } else {
          const why = REFUSALS.get(answer) ?? UNKNOWN_ANSWER;
          giveUp(new RopeError("refused", `${to} at ${where} refused ${from}: ${why}`));
        }
      },
      onEnd: (why: string, error?: NodeJS.ErrnoException): void => {
        if (error?.code === "ENOTFOUND") giveUp(new RopeError("bad-address", `there is no host ${address.host}`));
        else giveUp(lost(to, `${where} cannot be reached (${error?.code ?? why})`));
      },
    });
    const watchdog = new Watchdog(
      () => {},
      () => giveUp(lost(to, SILENT)),
    );
    const onAbort = (): void => giveUp(signal?.reason);
    function stopWaiting(): void {
      watchdog.stop();
      signal?.removeEventListener("abort", onAbort);
    }
    function giveUp(error: unknown): void {
      stopWaiting();
      reject(error);
      connection.destroy();
    }
    signal?.addEventListener("abort", onAbort);
    socket.send(JSON.stringify({ protocol: PROTOCOL, from, credential: toCredential(token) }));
  });
}
