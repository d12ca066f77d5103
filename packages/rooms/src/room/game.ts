import type { Joined } from "@arcade/protocol";
import type { RoomOptions, ServerMessage } from "@arcade/protocol/internal";
import type { PlayMessage } from "@arcade/protocol/server";
import type { Clock } from "../time/clock.js";
import type { Person } from "./person.js";
import type { RoomSettings } from "./settings.js";

/** What a person is in a room: a player or a watcher, and a rope coach's side. */
export type Place = Omit<Joined, "room">;

/** What a room gives to its game. */
export interface RoomHost {
  readonly settings: RoomSettings;
  /** It runs only while somebody is connected to see the game. Whatever a timer's work throws closes the room. */
  readonly clock: Clock;
  broadcast(message: ServerMessage): void;
  /** Closes this room alone. A game calls it with whatever its own promises throw. */
  fail(error: unknown): void;
  /** Reports one tick: how long it took, and how long after its time it began. */
  ticked(tookMs: number, lateMs: number): void;
}

/** The load of a running room, in thousandths of a slow core: docs/reference/performance.md has the measurements. */
export interface RoomCost {
  /** The game itself, with all its bots. */
  readonly room: number;
  /** Each player or watcher. */
  readonly person: number;
}

/** A game as a room runs it. Whatever one of these methods throws closes the room. */
export interface HostedGame {
  /** The seats that people may take, taken ones included. */
  readonly seats: number;
  /** Seats a person if they want a seat and one is free; else they watch. Sends nothing to them. */
  admit(person: Person, watch: boolean): Place;
  /** Sends the state so far. Called after `joined`, and again when a dropped person is back with an empty picture. */
  greet(person: Person): void;
  /** Somebody has dropped. Their place is kept. */
  noteDrop?(): void;
  /** The person is gone for good, or is about to be admitted to another place. */
  remove(person: Person): void;
  /** The last person has gone, and nobody may come for a long time: lets go of what is large. */
  vacate?(): void;
  /** The message has passed its schema, but may be out of turn or for another game. */
  receive(person: Person, message: PlayMessage): void;
  /** Lets go of everything. The clock has stopped for good. */
  close(): void;
  /** In games that have logs: that of the finished match of this number, or else the latest match's so far. */
  log?(number?: number): string | undefined;
}

/** How to host one game. Its methods are given only that game's options. */
export interface GameModule<Options extends RoomOptions = RoomOptions> {
  estimateCost(options: Options, settings: RoomSettings): RoomCost;
  /** The options as the lobby lists them, if not as they were given. */
  describe?(options: Options): Options;
  /** Throws a `Refusal` for options that make no room. */
  open(options: Options, host: RoomHost): HostedGame;
}

export type GameTable = { readonly [Options in RoomOptions as Options["game"]]: GameModule<Options> };
