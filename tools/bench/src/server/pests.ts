import { parseLink } from "@arcade/protocol";
import { type ClientMessage, PROTOCOL_VERSION } from "@arcade/protocol/internal";
import type { WebSocket } from "ws";
import { socketFrom } from "./addresses.js";

interface Pest {
  /** Time between one connection of this kind and the next. */
  readonly everyMs: number;
  /** When the connection is cut, if the server has not closed it by then. */
  readonly lifeMs: number;
  /** What it does once it is in a room, ten times a second. `visit` counts the connections of its kind. */
  misbehave(socket: WebSocket, visit: number): void;
}

const BEAT_MS = 100;
const PestSocket = socketFrom("rivals", 0);
const send = (socket: WebSocket, message: ClientMessage): void => socket.send(JSON.stringify(message));

const BROKEN: readonly ((socket: WebSocket) => void)[] = [
  (socket) => socket.send("{}", { mask: false }),
  (socket) => socket.send(Buffer.from([0xff, 0xfe]), { binary: false }),
  (socket) => socket.send('{"type":'),
  (socket) => socket.send('{"type":"act","dx":1e999,"dy":null}'),
  (socket) => socket.send("x".repeat(100_000)),
];

const PESTS: Readonly<Record<string, Pest>> = {
  "not reading": {
    everyMs: 3000,
    lifeMs: 30_000,
    misbehave(socket) {
      socket.pause();
      // Blind pongs keep it from being dropped as silent, so that the server goes on writing to it.
      socket.pong();
    },
  },
  flooding: {
    everyMs: 2000,
    lifeMs: 4000,
    misbehave(socket) {
      for (let sent = 0; sent < 200; sent++) send(socket, { type: "act", dx: sent, dy: 0 });
    },
  },
  "broken frames": { everyMs: 500, lifeMs: 2000, misbehave: (socket, visit) => BROKEN[visit % BROKEN.length](socket) },
  churn: {
    everyMs: 200,
    lifeMs: 500,
    // Every other one vanishes without a word, and so leaves a seat to be kept.
    misbehave: (socket, visit) => (visit % 2 === 0 ? socket.terminate() : send(socket, { type: "leave" })),
  },
};

/** Clients that misbehave in the players' rooms. Their number is bounded, since each is cut off after its life. */
export class Pests {
  /** For each kind, how many got into a room. */
  readonly visits = new Map(Object.keys(PESTS).map((kind) => [kind, 0]));
  readonly #sockets = new Set<WebSocket>();
  readonly #timers: NodeJS.Timeout[];

  constructor(url: string, codes: readonly string[]) {
    const address = parseLink(url).socket;
    this.#timers = Object.keys(PESTS).map((kind) =>
      setInterval(
        () => this.#visit(kind, address, codes[Math.floor(Math.random() * codes.length)]),
        PESTS[kind].everyMs,
      ),
    );
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
    for (const socket of this.#sockets) socket.terminate();
  }

  #visit(kind: string, address: string, room: string): void {
    const { lifeMs, misbehave } = PESTS[kind];
    const socket = new PestSocket(address);
    const end = setTimeout(() => socket.terminate(), lifeMs);
    let beat: NodeJS.Timeout | undefined;
    this.#sockets.add(socket);
    socket.on("open", () => {
      send(socket, { type: "hello", version: PROTOCOL_VERSION, name: kind });
      send(socket, { type: "join", room });
    });
    socket.on("message", (_, isView) => {
      if (!isView || beat) return;
      const visit = (this.visits.get(kind) ?? 0) + 1;
      this.visits.set(kind, visit);
      beat = setInterval(() => misbehave(socket, visit), BEAT_MS);
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      clearTimeout(end);
      clearInterval(beat);
      this.#sockets.delete(socket);
    });
  }
}
