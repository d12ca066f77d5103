import { once } from "node:events";
import type { Socket } from "node:net";
import { Client, type ClientOptions, type RoomRequest } from "@arcade/protocol";
import { type ClientMessage, PROTOCOL_VERSION, type ServerMessage } from "@arcade/protocol/internal";
import type { GameModule } from "@arcade/rooms";
import { GAME_MODULES } from "@arcade/rooms/games";
import { onTestFinished } from "vitest";
import { type ClientOptions as SocketOptions, WebSocket } from "ws";
import { assemble } from "../assembly.js";
import type { RunningServer, ServerOptions } from "../config/options.js";
import type { ServerSettings } from "../config/settings.js";
import type { ServerEvent } from "../telemetry/events.js";

export { freePort } from "./free-port.js";
export { NO_REDIS, startRedis } from "./redis.js";

/** Waits that no test should sit through. Those that would cut off a slow test stay as they are. */
const SHORT: Partial<ServerSettings> = { listSeconds: 0.02, resultSeconds: 0.1, ropePace: 1000, shutdownSeconds: 0.5 };

type Of<Item, Type> = Item & { readonly type: Type };

/** Things that have happened, for a test to look at or to wait for. */
class Inbox<Item extends { readonly type: string }> {
  readonly all: Item[] = [];
  private readonly taken = new Set<Item>();
  private waiting: (() => void)[] = [];

  push(item: Item): void {
    this.all.push(item);
    for (const wake of this.waiting.splice(0)) wake();
  }

  of<Type extends Item["type"]>(type: Type): Of<Item, Type>[] {
    return this.all.filter((item): item is Of<Item, Type> => item.type === type);
  }

  /** The oldest fitting item that no earlier call has taken, whenever it comes. */
  async next<Type extends Item["type"]>(
    type: Type,
    fits: (item: Of<Item, Type>) => boolean = () => true,
  ): Promise<Of<Item, Type>> {
    for (;;) {
      const item = this.of(type).find((candidate) => !this.taken.has(candidate) && fits(candidate));
      if (item) {
        this.taken.add(item);
        return item;
      }
      await new Promise<void>((wake) => this.waiting.push(wake));
    }
  }
}

/** A bare WebSocket that keeps what it gets. Binary frames are kept as `view`. */
class RawClient extends Inbox<ServerMessage | { readonly type: "view"; readonly bytes: Buffer }> {
  readonly socket: WebSocket;
  /** The close code. */
  readonly closed: Promise<number>;
  /** The stream under the socket, for frames that `ws` would not write. */
  stream: Socket | undefined;
  /** Negative numbers are refused, and tests use the small ones. */
  private lastPing = 1e6;

  constructor(url: string, options: SocketOptions) {
    super();
    this.socket = new WebSocket(`${url.replace("http", "ws")}/ws`, options);
    this.socket.on("upgrade", ({ socket }) => {
      this.stream = socket;
    });
    this.socket.on("message", (bytes: Buffer, binary: boolean) => {
      this.push(binary ? { type: "view", bytes } : JSON.parse(bytes.toString()));
    });
    // Every error ends in a close, which is what tests look at.
    this.socket.on("error", () => undefined);
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
  }

  send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  hello(name: string, token?: string): Promise<Of<ServerMessage, "welcome">> {
    this.send({ type: "hello", version: PROTOCOL_VERSION, name, token });
    return this.next("welcome");
  }

  /** Resolves to the new room's code. */
  async create(room: RoomRequest): Promise<string> {
    this.send({ type: "create", ...room });
    return (await this.next("joined")).room.code;
  }

  join(room: string, watch = false): Promise<Of<ServerMessage, "joined">> {
    this.send({ type: "join", room, watch });
    return this.next("joined");
  }

  /** Resolves once the server has read all that was sent before. */
  async sync(): Promise<void> {
    const id = ++this.lastPing;
    this.send({ type: "ping", id });
    await this.next("pong", (pong) => pong.id === id);
  }
}

/** Makes a client seem to come from an address, to a server that trusts its proxy. */
export function from(address: string): { headers: Record<string, string> } {
  return { headers: { "X-Forwarded-For": address } };
}

/** A real server on a free port of loopback. It and its clients are closed when the test ends. */
export interface TestServer extends RunningServer {
  readonly events: Inbox<ServerEvent>;
  /** The log's lines. */
  readonly log: string[];
  /** An open socket that has said nothing. */
  raw(options?: SocketOptions): Promise<RawClient>;
  /** An open socket that has been welcomed. */
  person(name?: string, options?: SocketOptions): Promise<RawClient>;
  /** The protocol package's client, which connects at its first request. */
  client(name?: string, options?: Partial<ClientOptions>): Client;
  /** One line's value in `/metrics`. */
  metric(name: string): Promise<number>;
}

/** With `open`, every room runs the game that it makes, at the real game's cost. */
export async function testServer(options: ServerOptions = {}, open?: GameModule["open"]): Promise<TestServer> {
  const games =
    open && Object.fromEntries(Object.entries(GAME_MODULES).map(([name, real]) => [name, { ...real, open }]));
  const events = new Inbox<ServerEvent>();
  const log: string[] = [];
  const server = await assemble(
    { log: { write: (line) => log.push(line) }, games, ...options, settings: { ...SHORT, ...options.settings } },
    (event) => events.push(event),
  );
  onTestFinished(() => server.close());

  async function raw(socketOptions: SocketOptions = {}): Promise<RawClient> {
    const client = new RawClient(server.url, socketOptions);
    onTestFinished(() => client.socket.terminate());
    await once(client.socket, "open");
    return client;
  }

  return {
    ...server,
    events,
    log,
    raw,
    async person(name = "Ada", socketOptions = {}) {
      const client = await raw(socketOptions);
      await client.hello(name);
      return client;
    },
    client(name = "Ada", clientOptions = {}) {
      const client = new Client({ url: server.url, name, WebSocket, ...clientOptions });
      onTestFinished(() => client.close());
      return client;
    },
    async metric(name) {
      const lines = (await (await fetch(`${server.url}/metrics`)).text()).split("\n");
      return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
    },
  };
}
