import { type CheckedMessage, parseClientMessage } from "@arcade/protocol/server";
import { CLOSE, type Connection, type Listener } from "./connection.js";
import type { LiveList } from "./live-list.js";
import type { Lobby } from "./lobby.js";
import type { Session } from "./session.js";
import type { Sessions } from "./sessions.js";

const ENTRIES: ReadonlySet<CheckedMessage["type"]> = new Set(["create", "join", "quick"]);

/** The parts of a server that answer messages. */
export interface Services {
  readonly sessions: Sessions;
  readonly lobby: Lobby;
  readonly liveList: LiveList;
}

/** Checks one connection's messages and takes each to where it is answered. */
export class Conversation implements Listener {
  readonly #connection: Connection;
  readonly #services: Services;
  readonly #addressLimit: number;
  #session: Session | null = null;

  constructor(connection: Connection, services: Services, addressLimit: number) {
    this.#connection = connection;
    this.#services = services;
    this.#addressLimit = addressLimit;
  }

  message(text: string): void {
    this.#read(text).catch((error: unknown) => {
      this.#services.lobby.emit({ type: "fault", error });
      this.#connection.close(CLOSE.fault, "fault");
    });
  }

  ended(goodbye: boolean): void {
    if (!this.#session) return;
    this.#services.liveList.unsubscribe(this.#session);
    this.#services.sessions.disconnect(this.#session, this.#connection, goodbye, this.#addressLimit);
  }

  async #read(text: string): Promise<void> {
    const connection = this.#connection;
    const parsed = parseClientMessage(text);
    if (this.#session) {
      return parsed.ok ? this.#answer(this.#session, parsed.message) : connection.refuse(parsed.code, parsed.reason);
    }
    if (!parsed.ok) return connection.expel(parsed.code, parsed.reason);
    const { message } = parsed;
    if (message.type !== "hello") return connection.expel("out-of-turn", 'The first message must be "hello".');
    this.#session = this.#services.sessions.welcome(connection, message.name, message.token);
    // What a returning player is sent can itself be too much for the connection.
    if (!connection.open) this.ended(false);
  }

  #answer(session: Session, message: CheckedMessage): void | Promise<void> {
    const { lobby, liveList } = this.#services;
    if (ENTRIES.has(message.type) && !session.entries.take()) {
      return session.refuse("unavailable", "You are changing rooms too fast. Wait a moment and try again.");
    }
    switch (message.type) {
      case "hello":
        return session.refuse("out-of-turn", 'Send "hello" only once.');
      case "ping":
        return session.send({ type: "pong", id: message.id });
      case "list":
        return liveList.subscribe(session);
      case "create": {
        const { type: _, ...options } = message;
        return lobby.create(session, options);
      }
      case "join":
        return lobby.join(session, message.room, message.watch ?? false);
      case "quick":
        return lobby.quick(session, message.game);
      case "leave":
        return lobby.leave(session);
      // No refusal outside a room: these are often still under way when a room closes.
      case "act":
      case "follow":
      case "aspect":
        return session.room?.play(session, message);
      case "pick":
      case "chat":
        if (!session.room) return session.refuse("out-of-turn", `Join a room before you ${message.type}.`);
        return message.type === "chat" ? session.room.chat(session, message.text) : session.room.play(session, message);
    }
  }
}
