import { Refusal } from "@arcade/protocol";
import { type CheckedMessage, FIRST_GAMES, parseClientMessage, REAL_TIME_TYPES } from "@arcade/protocol/server";
import { type AddressLimits, REPORT_POINTS } from "../limits/address-limits.js";
import type { WorkQueue } from "../limits/work-queue.js";
import type { Lobby } from "../lobby/lobby.js";
import type { Session } from "../lobby/session.js";
import type { Access } from "./access.js";
import { CLOSE, type Connection, type Listener } from "./connection.js";
import type { LiveList } from "./live-list.js";
import type { Sessions } from "./sessions.js";

/** The messages that cost next to nothing, and so wait for no turn. */
const LIGHT: ReadonlySet<string> = new Set(["ping", ...REAL_TIME_TYPES]);
/** Points for making any room, on top of its cost. */
const CREATE_POINTS = 5;

type Entry = Extract<CheckedMessage, { type: "create" | "join" | "quick" }>;

/** The parts of a server that answer messages. */
export interface Services {
  readonly sessions: Sessions;
  readonly lobby: Lobby;
  readonly liveList: LiveList;
  readonly limits: AddressLimits;
  readonly workQueue: WorkQueue;
  readonly access: Access;
}

/** Checks one connection's messages and takes each, in order, to where it is answered. */
export class MessageRouter implements Listener {
  private session: Session<Connection> | null = null;
  private backlog: Promise<void> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly connection: Connection,
    private readonly services: Services,
  ) {}

  message(text: string): void {
    if (this.waiting < this.services.lobby.settings.messageBurst) this.enqueue(() => this.read(text));
  }

  ended(goodbye: boolean): void {
    const { liveList, sessions, workQueue } = this.services;
    this.enqueue(async () => {
      if (!this.session) return;
      await workQueue.wait();
      liveList.unsubscribe(this.connection);
      sessions.disconnect(this.session, this.connection, goodbye);
    });
  }

  private enqueue(work: () => Promise<void>): void {
    this.waiting++;
    this.backlog = this.backlog.then(async () => {
      try {
        await work();
      } catch (error) {
        if (error instanceof Refusal) this.connection.refuse(error.code, error.message);
        else {
          this.services.lobby.emit({ type: "fault", error });
          this.connection.close(CLOSE.fault, "fault");
        }
      }
      this.waiting--;
    });
  }

  private async read(text: string): Promise<void> {
    const { connection, session } = this;
    const parsed = parseClientMessage(text);
    if (!parsed.ok || !LIGHT.has(parsed.message.type)) await this.services.workQueue.wait();
    if (session) {
      // The person may have moved on to another connection while this waited.
      if (session.connection !== connection) return;
      return parsed.ok ? this.answer(session, parsed.message) : connection.refuse(parsed.code, parsed.reason);
    }
    if (!parsed.ok) return connection.expel(parsed.code, parsed.reason);
    const { message } = parsed;
    if (message.type !== "hello") return connection.expel("out-of-turn", 'The first message must be "hello".');
    return this.greet(message);
  }

  /** Somebody who cannot come back now keeps their token, and their client tries again. */
  private async greet({
    name,
    token = "",
    games = FIRST_GAMES,
  }: Extract<CheckedMessage, { type: "hello" }>): Promise<void> {
    const connection = this.connection;
    const { sessions, lobby, limits } = this.services;
    const known = sessions.find(token);
    if (known?.room && !(await limits.take("resume", connection.address))) {
      return connection.turnAway("too-many-connections", "Your address is reconnecting too often. Wait a moment.");
    }
    const refusal = known?.room && lobby.findRefusal(known, known.room, connection.address);
    if (refusal) connection.turnAway(refusal.code, refusal.message);
    else if (connection.open) this.session = sessions.welcome(connection, name, token, games);
  }

  private answer(session: Session, message: CheckedMessage): void | Promise<void> {
    const { lobby, liveList } = this.services;
    const { room } = session;
    switch (message.type) {
      case "hello":
        return session.refuse("out-of-turn", 'Send "hello" only once.');
      case "ping":
        return session.send({ type: "pong", id: message.id });
      case "list":
        return liveList.subscribe(this.connection, session);
      case "create":
      case "join":
      case "quick":
        return this.enter(session, message);
      case "peek":
      case "log":
        return this.lookUp(session, message);
      case "leave":
        return lobby.leave(session);
      default:
        if (room)
          return message.type === "chat" ? this.chat(session, room.code, message.text) : room.play(session, message);
        // No refusal for those that are often still under way when a room closes.
        if (!LIGHT.has(message.type)) session.refuse("out-of-turn", `Join a room before you ${message.type}.`);
    }
  }

  private async enter(session: Session, message: Entry): Promise<void> {
    const { lobby, limits } = this.services;
    if (!session.entries.take()) {
      return session.refuse("unavailable", "You are changing rooms too fast. Wait a moment and try again.");
    }
    const allowed = await (message.type === "create"
      ? limits.take("create", session.address, CREATE_POINTS + lobby.estimateCost(message).room)
      : limits.take("join", session.address));
    if (!allowed) {
      return session.refuse("unavailable", "Your address is changing rooms too fast. Wait a moment and try again.");
    }
    if (!this.connection.open) return;
    if (message.type === "join") return lobby.join(session, message.room.toLowerCase(), message.watch ?? false);
    // A client that asks for a game by name knows it.
    if (!session.games.includes(message.game)) session.games = [...session.games, message.game];
    if (message.type === "quick") return lobby.quick(session, message.game);
    lobby.create(session, message);
  }

  private async lookUp(session: Session, message: Extract<CheckedMessage, { type: "peek" | "log" }>): Promise<void> {
    const { lobby, limits } = this.services;
    if (!(await limits.take("request", session.address, REPORT_POINTS))) {
      session.refuse("unavailable", "Your address is asking too often. Wait a moment.");
    } else if (message.type === "peek") {
      session.send({ type: "peeked", code: message.room, room: await lobby.peek(message.room.toLowerCase()) });
    } else session.send({ type: "log", number: message.number, text: session.room?.log(message.number) ?? null });
  }

  private async chat(session: Session, room: string, text: string): Promise<void> {
    const { lobby, limits } = this.services;
    const { chatSeconds } = lobby.settings;
    if (session.mustWaitToChat) {
      session.refuse("chat-too-fast", `That line was not sent: wait ${chatSeconds} s between lines.`);
    } else if (await limits.takeChat(session.address, room, session.isNewcomer)) {
      session.noteChat();
      session.room?.chat(session, text);
    } else
      session.refuse("chat-too-fast", "That line was not sent: too many have come from your address. Wait a moment.");
  }
}
