import { type Link, parseLink } from "../common/links.js";
import { cleanName } from "../common/text.js";
import { GAMES } from "../games/table.js";
import { ADDED_TYPES, type ClientMessage, PROTOCOL_VERSION } from "../messages/client-messages.js";
import { Refusal } from "../messages/refusals.js";
import type { ServerMessage } from "../messages/server-messages.js";
import { Connection, SHUT_DOWN, type SocketClass } from "./connection.js";

/** How a client stands with its server. */
export interface ClientStatus {
  /** "stalled" is connected, but nothing has come for over a second. After "closed" only `connect()` tries again. */
  readonly state: "connecting" | "connected" | "stalled" | "reconnecting" | "closed";
  /** A sentence for the player. */
  readonly message: string;
  /**
   * "shutdown" if the server said that it was stopping, so that its rooms have ended. It stays while the client tries
   * again, and if it gives up.
   */
  readonly cause?: "shutdown";
}

/** Where a client connects, and as whom. */
export interface ClientOptions {
  /** A server's address or a room's link. The client joins no room until it is told to. */
  readonly url: string;
  /** What others see. The server cleans it, and cuts it to 24 characters unless it is set otherwise. */
  readonly name: string;
  /** A token saved from the `token` event, to take back a seat after a reload. */
  readonly token?: string;
  /** The class to connect with: unless given, the `ws` package's in Node and the global one elsewhere. */
  readonly WebSocket?: SocketClass;
  /** How long to keep trying after a connection is lost. The default is 60; `Infinity` never gives up. */
  readonly retrySeconds?: number;
  /** Awaited before each new socket after a failure. A rejection counts as a failed try, and no socket is opened. */
  readonly beforeRedial?: () => Promise<unknown>;
  /** @internal Takes over a redirect, given the room's link: a page's CSP lets it talk only to its own server. */
  readonly redirect?: (link: string) => void;
}

/** What a dialer tells its client. */
export interface DialerOwner {
  ready(): void;
  message(message: ServerMessage): void;
  bytes(bytes: Uint8Array): void;
  status(status: ClientStatus): void;
  /** The server that `moveTo` named did not let us in, so the dialer is going back. */
  moveFailed(why: Refusal): void;
  closed(why: Refusal): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
/** A connection that ends sooner than this has not ended the outage, so the retries keep slowing down. */
const STEADY_MS = 5000;
/** A server that we were sent to keeps a seat for this long. After that the first server is the better bet. */
const AWAY_MS = 30_000;

function findCause(why: Refusal): Pick<ClientStatus, "cause"> {
  return why === SHUT_DOWN ? { cause: "shutdown" } : {};
}

/** Keeps a client connected: one connection after another, each with the latest token. */
export class Dialer {
  link: Link;
  name: string;
  token: string | undefined;
  status: ClientStatus = { state: "closed", message: "Not connected." };
  connection: Connection | null = null;
  private readonly home: Link;
  private readonly Socket: SocketClass;
  private readonly retryMs: number;
  private readonly owner: DialerOwner;
  private readonly beforeRedial: ClientOptions["beforeRedial"];
  private accepted: readonly string[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private moving = false;
  private readyAt: number | null = null;
  private outage: { readonly since: number; why: Refusal; tries: number } | null = null;

  constructor({ url, name, token, WebSocket, retrySeconds = 60, beforeRedial }: ClientOptions, owner: DialerOwner) {
    if (typeof url !== "string") throw new TypeError('a client needs a url, such as "localhost:8080"');
    if (typeof name !== "string") throw new TypeError('a client needs a name, such as "Ada"');
    this.Socket = WebSocket ?? globalThis.WebSocket;
    if (!this.Socket) throw new TypeError("there is no global WebSocket here: pass a class as the option WebSocket");
    this.home = parseLink(url);
    this.link = this.home;
    // The server cuts a name to its own length. This cut only keeps the greeting inside a message's size.
    this.name = cleanName(name, 64);
    this.token = token;
    this.retryMs = retrySeconds * 1000;
    this.beforeRedial = beforeRedial;
    this.owner = owner;
  }

  start(): void {
    this.outage = null;
    this.moving = false;
    this.dial({ state: "connecting", message: `Connecting to ${this.link.server}…` });
  }

  moveTo(link: Link): void {
    this.connection?.close();
    this.aimAt(link);
    this.moving = true;
    this.dial({ state: "connecting", message: `The room is on another server. Connecting to ${link.server}…` });
  }

  stop(why: Refusal, cause = findCause(why)): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.connection?.close();
    this.connection = null;
    this.status = { state: "closed", message: why.message, ...cause };
    this.owner.closed(why);
    this.owner.status(this.status);
  }

  /** Whether the latest server knows this type of message. */
  accepts(type: ClientMessage["type"]): boolean {
    return !ADDED_TYPES.includes(type) || this.accepted.includes(type);
  }

  /** Sends the message if there is a server to hear it, and one that knows its type. */
  send(message: ClientMessage): boolean {
    if (!this.connection?.ready || !this.accepts(message.type)) return false;
    this.connection.send(message);
    return true;
  }

  private aimAt(link: Link): void {
    // A token is a secret between us and the server that gave it.
    if (link.server !== this.link.server) this.token = undefined;
    this.link = link;
  }

  private report(status: ClientStatus): void {
    if (status.state === this.status.state && status.message === this.status.message) return;
    this.status = status;
    this.owner.status(status);
  }

  private async redial(status: ClientStatus): Promise<void> {
    const { timer } = this;
    let worthTrying = true;
    try {
      if (this.beforeRedial) await this.beforeRedial();
    } catch {
      worthTrying = false;
    }
    // The client may have been closed meanwhile.
    if (timer !== this.timer) return;
    this.readyAt = null;
    if (worthTrying) this.dial(status);
    else this.lost(new Refusal("unreachable", `Cannot reach a server at ${this.link.server}.`));
  }

  private dial(status: ClientStatus): void {
    const hello: ClientMessage = {
      type: "hello",
      version: PROTOCOL_VERSION,
      name: this.name,
      token: this.token,
      games: GAMES,
    };
    const connected: ClientStatus = { state: "connected", message: `Connected to ${this.link.server}.` };
    this.readyAt = null;
    try {
      this.connection = new Connection(new this.Socket(this.link.socket), this.link.server, hello, {
        ready: () => {
          this.moving = false;
          this.readyAt = performance.now();
          this.owner.ready();
          if (this.connection?.ready) this.report(connected);
        },
        message: (message) => {
          if (message.type === "welcome")
            ({ token: this.token, name: this.name, accepts: this.accepted = [] } = message);
          this.owner.message(message);
        },
        bytes: (bytes) => this.owner.bytes(bytes),
        stalled: (stalled) =>
          this.report(stalled ? { state: "stalled", message: "Waiting for the server…" } : connected),
        lost: (why) => this.lost(why),
      });
    } catch (error) {
      // A browser throws here when a secure page asks for a plain socket.
      this.lost(new Refusal("unreachable", `Cannot connect to ${this.link.server} (${String(error)}).`));
      return;
    }
    this.report(status);
  }

  private lost(why: Refusal): void {
    const now = performance.now();
    const moving = this.moving;
    this.moving = false;
    this.connection = null;
    if (!moving && (why.code === "version" || (this.readyAt === null && !this.outage))) {
      this.stop(why);
      return;
    }
    if (!this.outage || moving || now - (this.readyAt ?? now) >= STEADY_MS) {
      this.outage = { since: now, why, tries: 0 };
    }
    const outage = this.outage;
    // "Cannot reach" says less than what ended the connection, but a server's own refusal says more.
    if (this.readyAt !== null || why.code !== "unreachable") outage.why = why;
    const { message } = outage.why;
    const cause = findCause(outage.why);
    if (now - outage.since >= this.retryMs) {
      this.stop(new Refusal(why.code, `${message} Could not connect again.`), cause);
      return;
    }
    if (moving || why.code === "unavailable" || now - outage.since >= AWAY_MS) this.aimAt(this.home);
    const status: ClientStatus = { state: "reconnecting", message: `${message} Reconnecting…`, ...cause };
    // The jitter spreads out a crowd that lost its server at the same moment.
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** outage.tries++) * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => void this.redial(status), wait);
    if (moving) this.owner.moveFailed(why);
    this.report(status);
  }
}
