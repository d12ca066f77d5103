import type { View } from "@arcade/agar-engine";
import type { SocketClass } from "@arcade/protocol";
import { type ClientMessage, PROTOCOL_VERSION, type ServerMessage, ViewDecoder } from "@arcade/protocol/internal";
import type { MatchEvent } from "@arcade/rope-sim";
import { onTestFinished } from "vitest";
import { GAME_MODULES } from "./games/table.js";
import { Loopback } from "./loopback/loopback.js";
import type { RoomSettings } from "./room/settings.js";

type Heard = ServerMessage | ({ readonly type: "view" } & View);
type Of<Type> = Extract<Heard, { type: Type }>;

/** A person on a socket of any kind, who keeps all that they hear in order, views included. */
export class Guest {
  readonly heard: Heard[] = [];
  /** The rope match so far. */
  readonly events: MatchEvent[] = [];
  token = "";
  private wake = (): void => undefined;
  private decoder: ViewDecoder | undefined;
  private read = 0;

  constructor(readonly socket: InstanceType<SocketClass>) {
    socket.binaryType = "arraybuffer";
    socket.addEventListener("message", (event) => {
      const data = "data" in event && event.data;
      if (!(data instanceof ArrayBuffer)) this.hear(JSON.parse(String(data)));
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
      while (this.read === this.heard.length)
        await new Promise<void>((wake) => {
          this.wake = wake;
        });
      const message = this.heard[this.read++];
      if (isWanted(message) && check(message)) return message;
    }
  }

  /** Resolves once the server has dealt with all that was sent, and its answers have come. */
  async sync(): Promise<void> {
    this.send({ type: "list" });
    await this.next("rooms");
  }

  async hello(name: string, token?: string): Promise<this> {
    this.send({ type: "hello", version: PROTOCOL_VERSION, name, token });
    await this.next("welcome");
    return this;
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
    this.wake();
  }
}

/** A loopback with every game, and a way to greet it. Its guests leave when the test ends. */
export function openLoopback(settings: Partial<RoomSettings> = {}) {
  const loopback = new Loopback({
    games: { agar: () => GAME_MODULES.agar, rope: () => GAME_MODULES.rope, race: () => GAME_MODULES.race },
    settings,
  });
  const guest = (name: string): Promise<Guest> => {
    const socket = new loopback.WebSocket("");
    onTestFinished(() => socket.close());
    return new Guest(socket).hello(name);
  };
  return { loopback, guest };
}
