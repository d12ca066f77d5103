import { type Game, Refusal, type SocketClass } from "@arcade/protocol";
import type { RoomOptions } from "@arcade/protocol/internal";
import {
  ADDED_TYPES,
  type CheckedMessage,
  cleanName,
  NO_SUCH_ROOM,
  parseClientMessage,
  REAL_TIME_TYPES,
  requestQuickRoom,
} from "@arcade/protocol/server";
import * as v from "valibot";
import type { GameModule, GameTable } from "../room/game.js";
import { Person, type Transport } from "../room/person.js";
import { Room, type RoomServices } from "../room/room.js";
import { drawCode } from "../room/room-code.js";
import { ROOM_SETTINGS, type RoomSettings } from "../room/settings.js";
import { type Clock, PausableClock, REAL_TIME } from "../time/clock.js";
import { LoopbackSocket, type Peer } from "./loopback-socket.js";

export interface LoopbackOptions {
  /** The games on offer. A loader is called when a room of its game is made. */
  readonly games: { readonly [Name in Game]?: () => GameTable[Name] | Promise<GameTable[Name]> };
  readonly settings?: Partial<RoomSettings>;
  readonly clock?: Clock;
  /** Hears the exception that closed a room or kept it from opening. The player is told in any case. */
  readonly onFault?: (error: unknown) => void;
}

/** Runs a server's rooms in this thread. It has no limits and keeps no seats: a room ends with its last person. */
export class Loopback {
  /** For a `Client`'s option of this name. Any `url` leads here. */
  readonly WebSocket: SocketClass;
  private readonly clock: PausableClock;
  private readonly services: RoomServices;
  private readonly rooms = new Map<string, Room<Person>>();

  constructor(private readonly options: LoopbackOptions) {
    this.clock = new PausableClock(options.clock ?? REAL_TIME);
    this.services = {
      settings: v.parse(v.strictObject(ROOM_SETTINGS), options.settings ?? {}),
      clock: this.clock,
      emit: (event) => event.type === "fault" && options.onFault?.(event.error),
      changed: ({ code, players, watchers }) => players + watchers === 0 && this.rooms.get(code)?.close(),
      closed: (code) => this.rooms.delete(code),
    };
    const accept = (transport: Transport): Peer => this.accept(transport);
    this.WebSocket = class extends LoopbackSocket {
      constructor() {
        super(accept);
      }
    };
  }

  /** Stops every room's time. Clients stay connected, and their messages are answered. */
  pause(): void {
    this.clock.pause();
  }

  resume(): void {
    this.clock.resume();
  }

  /** What a server offers for download at the room's link plus `/log`. */
  log(code: string): string | undefined {
    return this.rooms.get(code)?.log();
  }

  private accept(transport: Transport): Peer {
    let person: Person | undefined;
    const read = (message: CheckedMessage): void | Promise<void> => {
      if (person) return this.answer(person, message);
      if (message.type !== "hello") return transport.refuse("out-of-turn", 'The first message must be "hello".');
      person = new Person(cleanName(message.name, this.services.settings.nameLength));
      person.connection = transport;
      person.send({ type: "welcome", token: "", name: person.name, resumed: false, accepts: ADDED_TYPES });
    };
    // Messages keep their order while a game loads.
    let backlog = Promise.resolve();
    const enqueue = (work: () => void | Promise<void>): void => {
      backlog = backlog.then(work);
    };
    return {
      receive(text: string): void {
        const parsed = parseClientMessage(text);
        // A pong must not wait for a slow download, or the client would give the connection up.
        if (parsed.ok && parsed.message.type === "ping") void read(parsed.message);
        else enqueue(() => (parsed.ok ? read(parsed.message) : transport.refuse(parsed.code, parsed.reason)));
      },
      hangUp: () => enqueue(() => person && this.findRoom(person)?.remove(person)),
    };
  }

  private answer(person: Person, message: CheckedMessage): void | Promise<void> {
    const room = this.findRoom(person);
    switch (message.type) {
      case "hello":
        return person.refuse("out-of-turn", 'Send "hello" only once.');
      case "ping":
        return person.send({ type: "pong", id: message.id });
      case "list": {
        const rooms = [...this.rooms.values()].map(({ info }) => info).filter((info) => !info.private);
        return person.send({ type: "rooms", rooms });
      }
      case "create":
      case "quick": {
        const { type: _, ...options } = message.type === "quick" ? requestQuickRoom(message.game) : message;
        return this.create(person, options);
      }
      case "join": {
        const wanted = this.rooms.get(message.room);
        if (!wanted) return person.refuse("no-such-room", NO_SUCH_ROOM);
        if (room !== wanted) room?.remove(person);
        return wanted.admit(person, message.watch ?? false);
      }
      case "peek":
        return person.send({ type: "peeked", code: message.room, room: this.rooms.get(message.room)?.info ?? null });
      case "log":
        return person.send({ type: "log", number: message.number, text: room?.log(message.number) ?? null });
      case "leave":
        room?.remove(person);
        return person.send({ type: "left", reason: "left", message: "You left the room." });
      default:
        if (room) return message.type === "chat" ? room.chat(person, message.text) : room.play(person, message);
        if (!REAL_TIME_TYPES.has(message.type)) person.refuse("out-of-turn", `Join a room before you ${message.type}.`);
    }
  }

  private async create(person: Person, options: RoomOptions): Promise<void> {
    const load = this.options.games[options.game];
    if (!load) return person.refuse("unavailable", `The game ${options.game} cannot be played here.`);
    try {
      const module: GameModule = await load();
      const room = new Room(drawCode(true), options, module, person, this.services);
      this.rooms.set(room.code, room);
      this.findRoom(person)?.remove(person);
      room.admit(person, false);
    } catch (error) {
      if (error instanceof Refusal) return person.refuse("bad-settings", error.message);
      this.options.onFault?.(error);
      person.refuse("unavailable", "The game could not be started. Try again.");
    }
  }

  private findRoom(person: Person): Room<Person> | undefined {
    return [...this.rooms.values()].find(({ occupants }) => occupants.includes(person));
  }
}
