import type { RefusalCode } from "@arcade/protocol";
import type { ServerMessage } from "@arcade/protocol/internal";
import type { Transport } from "@arcade/rooms";
import type { RawData, WebSocket } from "ws";
import type { ServerSettings } from "../config/settings.js";
import { TokenBucket } from "../limits/token-bucket.js";
import type { Emit } from "../telemetry/events.js";

/** Close codes of RFC 6455 and its registry. */
export const CLOSE = { normal: 1000, goingAway: 1001, policy: 1008, fault: 1011, tryLater: 1013 } as const;

/** Who hears what a connection brings. */
export interface Listener {
  message(text: string): void;
  /** Called once, as soon as the connection is of no more use. `goodbye` says that the client chose to close it. */
  ended(goodbye: boolean): void;
}

/** One socket, held to the limits on rate, silence and unsent bytes. */
export class Connection implements Transport {
  /** Resolves when the socket is gone. */
  readonly closed: Promise<void>;
  private readonly messages: TokenBucket;
  private readonly drops: TokenBucket;
  private readonly pinger: NodeJS.Timeout;
  private deadline: NodeJS.Timeout;
  listener: Listener | null = null;
  private unansweredPings = 0;
  open = true;

  constructor(
    readonly id: number,
    readonly address: string,
    private readonly socket: WebSocket,
    private readonly settings: ServerSettings,
    private readonly emit: Emit,
  ) {
    this.messages = new TokenBucket(settings.messagesPerSecond, settings.messageBurst);
    this.drops = new TokenBucket(settings.floodMessages / 60, settings.floodMessages);
    this.pinger = setInterval(() => this.ping(), settings.pingSeconds * 1000);
    this.deadline = setTimeout(() => {
      this.expel("out-of-turn", `The first message must come within ${settings.helloSeconds} s.`);
    }, settings.helloSeconds * 1000);

    socket.on("message", (data: RawData, binary: boolean) => this.receive(data, binary));
    // Answered here and not by ws, or a client that pings and never reads would get past both limits.
    socket.on("ping", (data: Buffer) => {
      if (this.withinRate() && this.writable()) socket.pong(data);
    });
    socket.on("pong", () => {
      this.unansweredPings = 0;
      this.withinRate();
    });
    // A broken or oversized frame: ws has already sent the fitting close code.
    socket.on("error", (error: Error) => this.end(error.message));
    this.closed = new Promise((resolve) => {
      socket.on("close", (code: number) => {
        this.end(`closed with ${code}`, code === CLOSE.normal);
        clearTimeout(this.deadline);
        resolve();
      });
    });
    emit({ type: "connected", client: id, address });
  }

  get ready(): boolean {
    return this.open && this.socket.bufferedAmount <= this.settings.skipBytes;
  }

  send(message: ServerMessage): void {
    this.write(JSON.stringify(message));
  }

  write(data: string | Uint8Array): void {
    if (!this.writable()) return;
    this.socket.send(data);
    this.emit({ type: "sent", bytes: Buffer.byteLength(data) });
  }

  refuse(code: string, message: string): void {
    this.emit({ type: "refused", code });
    this.send({ type: "refused", code, message });
  }

  /** Says why, and closes. */
  expel(code: RefusalCode, message: string): void {
    this.refuse(code, message);
    this.close(CLOSE.policy, code);
  }

  /** Says why not now, and closes. */
  turnAway(code: string, message: string): void {
    this.refuse(code, message);
    this.close(CLOSE.tryLater, code);
  }

  close(code: number, reason: string): void {
    if (!this.open) return;
    this.socket.close(code, reason);
    this.end(reason);
  }

  private receive(data: RawData, binary: boolean): void {
    if (!this.withinRate()) return;
    clearTimeout(this.deadline);
    if (binary) {
      this.expel("bad-message", "A client's messages must be JSON in text frames.");
      return;
    }
    const text = data.toString();
    this.emit({ type: "received", bytes: Buffer.byteLength(text) });
    this.listener?.message(text);
  }

  private withinRate(): boolean {
    if (!this.open) return false;
    if (this.messages.take()) return true;
    if (!this.drops.take()) {
      this.expel("too-fast", `Send at most ${this.settings.messagesPerSecond} messages a second.`);
    }
    return false;
  }

  private writable(): boolean {
    if (this.open && this.socket.bufferedAmount > this.settings.closeBytes) this.cut("too many unsent bytes");
    return this.open;
  }

  private ping(): void {
    if (this.unansweredPings++ < this.settings.missedPings) this.socket.ping();
    else this.cut("unanswered pings");
  }

  /** For a client that would never read a close frame. */
  private cut(reason: string): void {
    this.socket.terminate();
    this.end(reason);
  }

  private end(reason: string, goodbye = false): void {
    if (!this.open) return;
    this.open = false;
    clearInterval(this.pinger);
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.socket.terminate(), this.settings.shutdownSeconds * 1000);
    this.emit({ type: "disconnected", client: this.id, reason });
    this.listener?.ended(goodbye);
  }
}
