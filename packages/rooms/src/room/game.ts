import type { ClientMessage, RoomOptions, ServerMessage } from "@arcade/protocol/internal";
import type { ServerSettings } from "../../../../apps/server/src/config/settings.js";

/** A person in a room. The object stays the same when they drop and come back. */
export interface Member {
  readonly name: string;
  /** False while they are dropped; their seat is kept, and what is sent to them is lost. */
  readonly connected: boolean;
  /** False while they are dropped or behind with reading: skip their view, without encoding it. */
  readonly ready: boolean;
  send(message: ServerMessage): void;
  sendView(bytes: Uint8Array): void;
}

/** What a member is in a room: a player or a watcher, and a rope coach's side. */
export type Place = Omit<Extract<ServerMessage, { type: "joined" }>, "type" | "room">;

/** The messages that a game answers. They have passed the schema, but may be out of turn or for the other game. */
export type PlayMessage = Extract<ClientMessage, { type: "act" | "follow" | "aspect" | "pick" }>;

/** What the server gives to a game. */
export interface RoomHost {
  readonly settings: ServerSettings;
  /** Sends to every member. */
  broadcast(message: ServerMessage): void;
  /** Closes this room alone. A game calls it with whatever its own timers and promises throw. */
  fail(error: unknown): void;
  /** Reports one tick: how long it took, and how long after its time it began. */
  ticked(tookMs: number, lateMs: number): void;
}

/** The load of a running room, in thousandths of a slow core: docs/performance.md has the measurements. */
export interface RoomCost {
  /** The game itself, with all its bots. */
  readonly room: number;
  /** Each player or watcher. */
  readonly person: number;
}

/** A game as a room runs it. Whatever one of these methods throws closes the room. */
export interface Game {
  /** The seats that people may take, taken ones included. */
  readonly seats: number;
  /** Seats a member if they want a seat and one is free; else they watch. Sends nothing to them. */
  admit(member: Member, watch: boolean): Place;
  /** Sends the state so far. Called after `joined`, and again when a dropped member is back with an empty picture. */
  greet(member: Member): void;
  /** The member is gone for good. */
  remove(member: Member): void;
  receive(member: Member, message: PlayMessage): void;
  /** Runs the clock. Called after `greet`, when somebody is connected to a room in which nobody was. */
  start(): void;
  /** Stops the clock until the next `start`. Called when the last person has gone or dropped. */
  stop(): void;
  /** Lets go of everything, whether running or stopped. */
  close(): void;
  /** The match's log so far, in games that have one. */
  log?(): string;
}

/** Makes the game for a new room. */
export type GameFactory = (options: RoomOptions, host: RoomHost) => Game;
