import { SETTINGS } from "@arcade/agar-engine";
import type { CoachName, Pair } from "@arcade/rope-sim";
import * as v from "valibot";
import { ROOM_CODE } from "../common/links.js";
import { cleanText } from "../common/text.js";

/** The games that a server hosts. */
export const GAMES = ["agar", "rope"] as const;
/** A game that a server hosts. */
export type Game = (typeof GAMES)[number];

/** The defaults and limits of a new agar room. */
export const AGAR_ROOM = {
  seats: { default: 10, min: 1, max: 200 },
  teams: { default: SETTINGS.teams.default, min: 2, max: 8 },
  seconds: { default: SETTINGS.seconds.default, min: 1, max: 3600 },
} as const;

/** A new agar room, with every default filled in. */
export interface AgarOptions {
  readonly game: "agar";
  /** Keeps the room off the list and out of quick play. False unless given. */
  readonly private: boolean;
  /** People and bots together, from 1 to 200: 10 unless given. */
  readonly seats: number;
  /** From 2 to 8: 2 unless given. */
  readonly teams: number;
  /** Free-for-all: each player is a team. False unless given. */
  readonly freeForAll: boolean;
  /** The length of a round, from 1 to 3,600: 300 unless given. */
  readonly seconds: number;
}

/** A new rope room, with every default filled in. */
export interface RopeOptions {
  readonly game: "rope";
  /** Keeps the room off the list and out of quick play. False unless given. */
  readonly private: boolean;
  /** Team 1's and team 2's: `["human", "strongest"]` unless given. */
  readonly coaches: Pair<CoachName | "human">;
}

/** A new room, with every default filled in. */
export type RoomOptions = AgarOptions | RopeOptions;

/** What `create` asks for: the game, and whatever differs from the defaults. */
export type RoomRequest = (Partial<AgarOptions> & { game: "agar" }) | (Partial<RopeOptions> & { game: "rope" });

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const codeSchema = v.pipe(v.string(), v.regex(ROOM_CODE));

/** A server may allow longer names and lines than the defaults, so a client cuts only what is absurd. */
const LONGEST_TEXT = 1000;

export const textSchema = v.pipe(
  v.string(),
  v.transform((text: string) => cleanText(text, LONGEST_TEXT)),
);

interface CommonInfo {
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

/** An agar room as the lobby lists it. */
export interface AgarRoomInfo extends CommonInfo {
  readonly game: "agar";
  /** It means nothing in free-for-all. */
  readonly teams: number;
  /** Free-for-all: each player is a team. */
  readonly freeForAll: boolean;
  /** The length of a round. */
  readonly seconds: number;
}

/** A rope room as the lobby lists it. */
export interface RopeRoomInfo extends CommonInfo {
  readonly game: "rope";
  /** Each team's strategy, or "human". */
  readonly coaches: Pair<string>;
}

/** A room as the lobby lists it. */
export type RoomInfo = AgarRoomInfo | RopeRoomInfo;

const common = {
  code: codeSchema,
  host: textSchema,
  private: v.boolean(),
  seats: countSchema,
  players: countSchema,
  watchers: countSchema,
};

/** Checks a {@link RoomInfo} that came from elsewhere, and cleans its text. */
export const roomInfoSchema: v.GenericSchema<unknown, RoomInfo> = v.variant("game", [
  v.object({ game: v.literal("agar"), ...common, teams: countSchema, freeForAll: v.boolean(), seconds: countSchema }),
  v.object({ game: v.literal("rope"), ...common, coaches: v.tuple([textSchema, textSchema]) }),
]);
