import { DEFAULT_SETTINGS } from "@arcade/agar-engine";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { Client } from "./client/client.js";
import type { Socket } from "./client/connection.js";
import type { ClientOptions } from "./client/dialer.js";
import type { ClientMessage } from "./messages/client-messages.js";
import type { RoomInfo } from "./messages/rooms.js";
import type { ServerMessage } from "./messages/server-messages.js";

export const ROOM: RoomInfo = {
  game: "agar",
  code: "abc",
  host: "Ann",
  private: false,
  seats: 10,
  players: 1,
  watchers: 0,
  teams: 2,
  freeForAll: false,
  seconds: 300,
};
export const JOINED: ServerMessage = { type: "joined", room: ROOM, role: "player" };
export const ROUND: ServerMessage = { type: "round", settings: DEFAULT_SETTINGS };

/** A socket whose far end is the test. */
export class ScriptedSocket extends EventTarget implements Socket {
  binaryType = "blob";
  closed = false;
  readonly sent: ClientMessage[] = [];

  constructor(readonly url: string) {
    super();
  }

  /** What the client has sent, without its greeting and pings. */
  get said(): ClientMessage[] {
    return this.sent.filter(({ type }) => type !== "hello" && type !== "ping");
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.closed = true;
    this.fire("close");
  }

  fire(type: string, data?: unknown): void {
    this.dispatchEvent(Object.assign(new Event(type), { data }));
  }

  say(...messages: object[]): void {
    for (const message of messages) this.fire("message", JSON.stringify(message));
  }

  pong(): void {
    this.say({ ...this.sent.findLast(({ type }) => type === "ping"), type: "pong" });
  }

  /** Lets the client in. With `kept` messages, it resumes the session and sends those. */
  welcome(token: string, kept?: ServerMessage[]): void {
    this.fire("open");
    this.say({ type: "welcome", token, name: "Ann", resumed: kept !== undefined }, ...(kept ?? []));
    this.pong();
  }
}

/** A client, every socket that it has opened, and the latest of them. */
export function scriptedClient(options: Partial<ClientOptions> = {}): {
  client: Client;
  sockets: ScriptedSocket[];
  socket(): ScriptedSocket;
} {
  const sockets: ScriptedSocket[] = [];
  class Recorded extends ScriptedSocket {
    constructor(url: string) {
      super(url);
      sockets.push(this);
    }
  }
  const client = new Client({ url: "http://one.test", name: "Ann", WebSocket: Recorded, ...options });
  return { client, sockets, socket: () => sockets[sockets.length - 1] };
}

const ODDITIES = [null, true, -1, 0.5, 1e308, 2 ** 53, "", "constructor", "\u001b[2J\u202e", "\ud800", [], [[]], {}];

/** Seeded damage to good messages: a field at any depth changed or dropped, or the text cut or spliced. */
export function* damaged(messages: readonly object[], count: number): Generator<string> {
  const generator = xoroshiro128plus(7);
  const below = (limit: number): number => uniformInt(generator, 0, limit - 1);
  const damage = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null || below(8) === 0) return ODDITIES[below(ODDITIES.length + 1)];
    const entries = Object.entries(value);
    const at = below(entries.length || 1);
    const changed = entries.map(([key, item], index) => [key, index === at ? damage(item) : item]);
    return Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed);
  };
  for (let made = 0; made < count; made++) {
    const text = JSON.stringify(damage(messages[made % messages.length])) ?? "";
    yield below(5) > 0 ? text : text.slice(0, below(text.length + 1)) + text.slice(below(text.length + 1));
  }
}
