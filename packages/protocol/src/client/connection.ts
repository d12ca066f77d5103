import { cleanText } from "../common/text.js";
import type { ClientMessage } from "../messages/client-messages.js";
import { Refusal } from "../messages/refusals.js";
import type { ServerMessage } from "../messages/server-messages.js";
import { parseServerMessage } from "../messages/server-messages.js";

/** The part of a WebSocket that a client uses. A browser's has it, and so has that of the `ws` package. */
export interface Socket {
  binaryType: string;
  send(text: string): void;
  close(code?: number): void;
  terminate?(): void;
  addEventListener(type: "open" | "message" | "error" | "close", listener: (event: object) => void): void;
}

/** A WebSocket class. */
export type SocketClass = new (url: string) => Socket;

/** What a connection tells its owner. It says nothing after `lost` or `close()`. */
export interface ConnectionOwner {
  /** The server has said welcome, and has handed back the room if it kept one. */
  ready(): void;
  message(message: ServerMessage): void;
  bytes(bytes: Uint8Array): void;
  stalled(stalled: boolean): void;
  lost(why: Refusal): void;
}

const BEAT_MS = 1000;
// Silence is counted in beats, not read off a clock, so that a machine waking from sleep does not blame the server.
const STALLED_BEATS = 2;
const LOST_BEATS = 6;
/** How long a server gets to answer our close frame. `ws` would keep the process alive for 30 s. */
const CLOSE_MS = 1000;

export const UNREADABLE = "The server sent something that this client cannot read. Check that both are up to date.";
/** What ends a connection whose server says that it is stopping. */
export const SHUT_DOWN = new Refusal("unavailable", "The server has shut down.");

/** One socket's life: the greeting, pings, and noticing that the server has gone silent. */
export class Connection {
  /** The latest round trip. */
  roundTripMs: number | null = null;
  private readonly heart = setInterval(() => this.beat(), BEAT_MS);
  private phase: "greeting" | "resuming" | "ready" | "ended" = "greeting";
  private quietBeats = 0;
  private pings = 0;
  private readonly pingTimes = new Map<number, number>();

  constructor(
    private readonly socket: Socket,
    server: string,
    hello: ClientMessage,
    private readonly owner: ConnectionOwner,
  ) {
    socket.binaryType = "arraybuffer";
    socket.addEventListener("open", () => this.send(hello));
    socket.addEventListener("message", (event) => "data" in event && this.receive(event.data));
    const end = (event: object): void => {
      const said = "message" in event ? event.message : "reason" in event ? event.reason : "";
      const cause = typeof said === "string" && said ? ` (${cleanText(said)})` : "";
      const what = this.phase === "greeting" ? `Cannot reach a server at ${server}` : "The connection was lost";
      this.drop(new Refusal("unreachable", `${what}${cause}.`));
    };
    socket.addEventListener("error", end);
    socket.addEventListener("close", end);
  }

  get ready(): boolean {
    return this.phase === "ready";
  }

  send(message: ClientMessage): void {
    if (this.phase !== "ended") this.socket.send(JSON.stringify(message));
  }

  /** Ends the connection in good order. */
  close(): void {
    if (!this.end()) return;
    const timer = setTimeout(() => this.socket.terminate?.(), CLOSE_MS);
    this.socket.addEventListener("close", () => clearTimeout(timer));
    this.socket.close(1000);
  }

  /** Gives the connection up as broken, so that the server keeps the seat. */
  drop(why: Refusal): void {
    if (!this.end()) return;
    if (this.socket.terminate) this.socket.terminate();
    else this.socket.close(4000);
    this.owner.lost(why);
  }

  private end(): boolean {
    if (this.phase === "ended") return false;
    this.phase = "ended";
    clearInterval(this.heart);
    return true;
  }

  private beat(): void {
    this.quietBeats++;
    if (this.quietBeats >= LOST_BEATS) {
      this.drop(new Refusal("unreachable", "The server is not answering."));
    } else if (this.ready) {
      this.ping();
      if (this.quietBeats === STALLED_BEATS) this.owner.stalled(true);
    }
  }

  private ping(): void {
    this.pingTimes.delete(this.pings - LOST_BEATS);
    this.pingTimes.set(this.pings, performance.now());
    this.send({ type: "ping", id: this.pings++ });
  }

  private receive(data: unknown): void {
    if (this.phase === "ended") return;
    if (this.phase !== "greeting") {
      const stalled = this.ready && this.quietBeats >= STALLED_BEATS;
      this.quietBeats = 0;
      if (stalled) this.owner.stalled(false);
    }
    if (data instanceof ArrayBuffer) {
      this.owner.bytes(new Uint8Array(data));
      return;
    }
    const message = parseServerMessage(String(data));
    if (message === "unreadable") this.drop(new Refusal("unreadable", UNREADABLE));
    else if (message !== "unknown") this.handle(message);
  }

  private handle(message: ServerMessage): void {
    if (message.type === "shutdown") {
      this.drop(SHUT_DOWN);
    } else if (this.phase === "greeting") {
      if (message.type === "refused") this.drop(new Refusal(message.code, message.message));
      if (message.type !== "welcome") return;
      this.phase = "resuming";
      this.quietBeats = 0;
      this.ping();
      this.owner.message(message);
      if (!message.resumed) this.becomeReady();
    } else if (message.type === "pong") {
      const sent = this.pingTimes.get(message.id);
      if (sent !== undefined) this.roundTripMs = performance.now() - sent;
      // A server answers in order, so by the first pong it has handed back whatever it kept.
      this.becomeReady();
    } else {
      this.owner.message(message);
    }
  }

  private becomeReady(): void {
    if (this.phase !== "resuming") return;
    this.phase = "ready";
    this.owner.ready();
  }
}
