import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { WebSocket, WebSocketServer } from "ws";
import { describeThrown, RopeError } from "../../common/error.js";
import { type Address, formatAddress, isLoopback } from "../common/address.js";
import { lost } from "../common/failure.js";
import { Link, type Service } from "./link.js";
import { SILENT, Watchdog } from "./watchdog.js";

// An import would also load all that these two export lazily, such as Web Crypto, in each of 18 processes.
const { createHash, timingSafeEqual } = process.getBuiltinModule("node:crypto");
const { createServer } = process.getBuiltinModule("node:http");

/** The WebSocket subprotocol. Its number is the version of every message. */
const PROTOCOL = "arcade-rope.1";

/** The largest frame. The largest real one, the last event of a match of 99 games, has about 8 kB. */
const FRAME_BYTES = 64 * 1024;

/** Far above the 18 parts of a match. */
const MOST_CONNECTIONS = 256;

/** Why a handshake is refused, by HTTP status. */
const REFUSALS: Readonly<Record<number, string>> = {
  401: "the tokens differ: give every part the same one",
  403: "it takes no connections from web pages",
  404: "it does not serve that role",
  409: "that role is already taken",
  426: "it speaks another version of the protocol: run the same release everywhere",
};

/** Digests have one length, as a comparison in constant time needs, and fit in a header whatever the token holds. */
function hashText(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

function toCredential(token: string): string {
  return `Bearer ${hashText(token).toString("hex")}`;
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

/** Listens for links. A caller names itself in the URL's path. Beyond loopback, the token must not be empty. */
export async function listen<Caller extends string>(at: Address, door: Door<Caller>): Promise<Listener<Caller>> {
  if (door.token === "" && !isLoopback(at.host)) {
    throw new RopeError("bad-address", `other machines can reach ${at.host}, so every part needs a shared token`);
  }
  const expected = hashText(toCredential(door.token));
  const links = new Map<Caller, Link>();

  function admit({ headers, url }: IncomingMessage): Caller | number {
    if (headers.origin !== undefined) return 403;
    if (!timingSafeEqual(hashText(headers.authorization ?? ""), expected)) return 401;
    if (headers["sec-websocket-protocol"] !== PROTOCOL) return 426;
    const caller = door.callers.find((name) => url === `/${name}`);
    if (caller === undefined) return 404;
    return links.has(caller) ? 409 : caller;
  }

  const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: FRAME_BYTES });
  const server = createServer((_request, response) => response.writeHead(426).end("A part of the Game of the Rope\n"));
  server.maxConnections = MOST_CONNECTIONS;
  server.on("upgrade", (request, socket, head) => {
    const caller = admit(request);
    if (typeof caller === "number") {
      socket.on("error", () => socket.destroy());
      socket.end(`HTTP/1.1 ${caller} Refused\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      return;
    }
    sockets.handleUpgrade(request, socket, head, (webSocket) => {
      const { methods, onLost } = door.serve(caller, request.socket.remoteAddress ?? "");
      const release = (error: RopeError, silent: boolean): void => {
        links.delete(caller);
        onLost?.(error, silent);
      };
      links.set(caller, new Link(webSocket, caller, { methods, onLost: release }));
    });
  });

  await once(server.listen(at.port, at.host), "listening").catch((cause: unknown) => {
    throw new RopeError("bad-address", `cannot listen on ${formatAddress(at)}: ${describeThrown(cause)}`, { cause });
  });
  const bound = server.address();
  return {
    address: { host: at.host, port: typeof bound === "object" && bound !== null ? bound.port : at.port },
    links,
    async close(): Promise<void> {
      server.close();
      server.closeAllConnections();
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
    const headers = { authorization: toCredential(token) };
    const socket = new WebSocket(`ws://${where}/${from}`, PROTOCOL, {
      headers,
      maxPayload: FRAME_BYTES,
      perMessageDeflate: false,
    });
    const watchdog = new Watchdog(
      () => {},
      () => giveUp(lost(to, SILENT)),
    );
    const onAbort = (): void => giveUp(signal?.reason);
    const onError = (error: NodeJS.ErrnoException): void => {
      if (error.code === "ENOTFOUND") giveUp(new RopeError("bad-address", `there is no host ${address.host}`));
      else giveUp(lost(to, `${where} cannot be reached (${error.code ?? error.message})`));
    };
    function stopWaiting(): void {
      watchdog.stop();
      signal?.removeEventListener("abort", onAbort);
    }
    function giveUp(error: unknown): void {
      stopWaiting();
      reject(error);
      socket.terminate();
    }
    signal?.addEventListener("abort", onAbort);
    socket.on("error", onError);
    socket.on("unexpected-response", (_request, { statusCode = 0 }) => {
      const why = REFUSALS[statusCode] ?? `it is no part of a match (HTTP status ${statusCode})`;
      giveUp(new RopeError("refused", `${to} at ${where} refused ${from}: ${why}`));
    });
    socket.on("open", () => {
      stopWaiting();
      socket.off("error", onError);
      resolve(new Link(socket, to, dialing));
    });
  });
}
