import { setTimeout as sleep } from "node:timers/promises";
import { parseLink } from "@arcade/protocol";
import { type ClientMessage, PROTOCOL_VERSION } from "@arcade/protocol/internal";
import type { WebSocket } from "ws";
import { socketFrom } from "./addresses.js";

/** One address that takes all that it can of one thing, on one connection after another. */
interface Rival {
  /** How many connections it has at a time. */
  readonly sockets: number;
  /** How long each lasts. */
  readonly lifeMs: number;
  /** What it says after its hello, given the code of a room with a player in it. */
  opening(room: string): ClientMessage[];
  /** What it then says fifty times a second. */
  readonly refrain?: ClientMessage;
  /** Whether it closes in good order, and so leaves no seat to be kept. */
  readonly polite?: boolean;
}

const REFRAIN_MS = 20;
const LARGE: ClientMessage = { type: "create", game: "agar", seats: 200, private: true };

const RIVALS: Readonly<Record<string, Rival>> = {
  "makes large rooms and drops": { sockets: 1, lifeMs: 50, opening: () => [LARGE] },
  "holds large rooms": { sockets: 16, lifeMs: 20_000, opening: () => [LARGE] },
  "makes ten rooms a connection": {
    sockets: 1,
    lifeMs: 40,
    opening: () => Array.from({ length: 10 }, () => ({ type: "create", game: "rope" })),
    polite: true,
  },
  "chats and goes": {
    sockets: 1,
    lifeMs: 15,
    opening: (room) => [
      { type: "join", room, watch: true },
      { type: "chat", text: "again" },
    ],
    polite: true,
  },
  "joins and drops": { sockets: 1, lifeMs: 50, opening: (room) => [{ type: "join", room }] },
  "asks for the list": { sockets: 16, lifeMs: 2000, opening: () => [], refrain: { type: "list" } },
};

/** Every rival at once, each from an address of its own. */
export class Rivals {
  /** For each, how many connections it has made. */
  readonly visits = new Map(Object.keys(RIVALS).map((kind) => [kind, 0]));
  readonly #sockets = new Set<WebSocket>();
  #stopped = false;

  constructor(url: string, [room]: readonly string[]) {
    const address = parseLink(url).socket;
    for (const [number, [kind, { sockets }]] of Object.entries(RIVALS).entries()) {
      const Socket = socketFrom("rivals", number);
      for (let count = 0; count < sockets; count++) void this.#pester(kind, () => new Socket(address), room);
    }
  }

  stop(): void {
    this.#stopped = true;
    for (const socket of this.#sockets) socket.terminate();
  }

  async #pester(kind: string, connect: () => WebSocket, room: string): Promise<void> {
    const { lifeMs, opening, refrain, polite } = RIVALS[kind];
    while (!this.#stopped) {
      const socket = connect().on("error", () => undefined);
      const send = (message: ClientMessage): void => socket.send(JSON.stringify(message), () => undefined);
      this.#sockets.add(socket);
      if (
        await new Promise((resolve) => socket.once("open", () => resolve(true)).once("close", () => resolve(false)))
      ) {
        this.visits.set(kind, (this.visits.get(kind) ?? 0) + 1);
        send({ type: "hello", version: PROTOCOL_VERSION, name: "Player 1" });
        for (const message of opening(room)) send(message);
      }
      const beat = refrain && setInterval(send, REFRAIN_MS, refrain);
      await sleep(lifeMs);
      clearInterval(beat);
      if (polite) socket.close(1000);
      else socket.terminate();
      this.#sockets.delete(socket);
    }
  }
}
