import { EventEmitter, once } from "node:events";
import type { View } from "@arcade/agar-engine";
import { type ClientMessage, PROTOCOL_VERSION, type ServerMessage, ViewDecoder } from "@arcade/protocol/internal";
import type { MatchEvent } from "@arcade/rope-sim";
import type { WebSocket } from "ws";
import type { ServerSettings } from "../config/settings.js";
import { testServer } from "./index.js";

type Heard = ServerMessage | ({ readonly type: "view" } & View);
type Of<Type> = Extract<Heard, { type: Type }>;

/** A person on a real socket, who keeps all that they hear in order, views included. */
export class Guest {
  readonly heard: Heard[] = [];
  /** The rope match so far. */
  readonly events: MatchEvent[] = [];
  token = "";
  private readonly arrivals = new EventEmitter();
  private decoder: ViewDecoder | undefined;
  private read = 0;

  constructor(readonly socket: WebSocket) {
    socket.on("message", (data: Buffer, binary: boolean) => {
      if (!binary) this.hear(JSON.parse(String(data)));
      else if (this.decoder) this.hear({ type: "view", ...this.decoder.decode(data) });
      else throw new Error("a view came before its round");
    });
  }

  send(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Reads on to the next message of this type that passes the check. */
  async next<Type extends Heard["type"]>(type: Type, check = (_: Of<Type>): boolean => true): Promise<Of<Type>> {
    const isWanted = (message: Heard): message is Of<Type> => message.type === type;
    for (;;) {
      while (this.read === this.heard.length) await once(this.arrivals, "heard");
      const message = this.heard[this.read++];
      if (isWanted(message) && check(message)) return message;
    }
  }

  /** Resolves once the server has dealt with all that was sent, and its answers have come. */
  async sync(): Promise<void> {
    this.send({ type: "ping", id: 0 });
    await this.next("pong");
  }

  /** Sends a request that leads into a room. */
  enter(request: ClientMessage): Promise<Of<"joined">> {
    this.send(request);
    return this.next("joined");
  }

  private hear(message: Heard): void {
    if (message.type === "welcome") this.token = message.token;
    if (message.type === "round") this.decoder = new ViewDecoder(message.settings);
    if (message.type === "rope-events") this.events.splice(message.from, Infinity, ...message.events);
    this.heard.push(message);
    this.arrivals.emit("heard");
  }
}

/** A real server that lasts as long as the test, and a way to greet it. */
export async function venue(
  settings: Partial<ServerSettings> = {},
): Promise<{ url: string; guest(name: string, token?: string): Promise<Guest> }> {
  const server = await testServer({ settings });
  const guest = async (name: string, token?: string): Promise<Guest> => {
    const person = new Guest((await server.raw()).socket);
    person.send({ type: "hello", version: PROTOCOL_VERSION, name, token });
    await person.next("welcome");
    return person;
  };
  return { url: server.url, guest };
}
