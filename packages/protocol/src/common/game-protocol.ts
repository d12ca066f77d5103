import * as v from "valibot";
import { codeSchema, countSchema, flagSchema, textSchema } from "./schemas.js";

export interface CommonOptions {
  /** Keeps the room off the list and out of quick play. False unless given. */
  readonly private: boolean;
}

export interface CommonInfo {
  /** What `join` and `roomLink` take. */
  readonly code: string;
  /** The name of the person who made the room. */
  readonly host: string;
  readonly private: boolean;
  /** Seats that people may take. In a rope room, the human coaches. */
  readonly seats: number;
  /** People who hold a seat. */
  readonly players: number;
  readonly watchers: number;
}

export const COMMON_OPTIONS = { type: v.literal("create"), private: flagSchema };
export const COMMON_INFO = {
  code: codeSchema,
  host: textSchema,
  private: v.boolean(),
  ...v.entriesFromList(["seats", "players", "watchers"], countSchema),
};

/** What a game adds to the published types. Each game's `state` and `events` need names that no other has. */
type GameTypes = Record<"options" | "info" | "state" | "events", object> & { refusal: string };

/** What a message does to a client: how its state changes, and the event that tells of it. */
export type Update<State, Events> = {
  [Name in keyof Events]: { changes: Partial<State>; event: Name; value: Events[Name] };
}[keyof Events];

/** All that the wire knows of one game. */
export interface GameProtocol<Types extends GameTypes> {
  /** Checks a `create` message and fills in its defaults. */
  readonly create: v.GenericSchema<unknown, Types["options"]>;
  /** How the room that quick play makes differs from the defaults. */
  readonly quickPlay: Partial<Types["options"]>;
  readonly info: v.GenericSchema<unknown, Types["info"]>;
  readonly clientMessages: readonly v.GenericSchema[];
  /** Whether those come many times a second, and cost next to nothing. */
  readonly realTime: boolean;
  /** The game's own codes for refusing them. */
  readonly refusals: readonly Types["refusal"][];
  readonly serverMessages: readonly v.GenericSchema[];
  readonly emptyState: Types["state"];
  /** Is given only its own `serverMessages`. */
  advance(message: { type: string }, state: Types["state"]): Update<Types["state"], Types["events"]>;
}
