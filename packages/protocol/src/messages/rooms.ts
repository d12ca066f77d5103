import type { Team } from "@arcade/rope-sim";
import * as v from "valibot";
import { ALL_PROTOCOLS, type Game, type Games } from "../games/table.js";

/** A new room, with every default filled in. */
export type RoomOptions = Games[Game]["options"];

/** What `create` asks for: the game, and whatever differs from the defaults. */
export type RoomRequest = { [Name in Game]: Partial<Games[Name]["options"]> & { game: Name } }[Game];

/** A room as the lobby lists it. */
export type RoomInfo = { [Name in Game]: Games[Name]["info"] }[Game];

const infoSchemas = ALL_PROTOCOLS.map(({ info }) => info);
/** Checks a {@link RoomInfo} that came from elsewhere, and cleans its text. */
export const roomInfoSchema: v.GenericSchema<unknown, RoomInfo> = v.variant("game", infoSchemas);

/** A person's place in a room. */
export interface Joined {
  readonly room: RoomInfo;
  readonly role: "player" | "watcher";
  /** The team that a player in a rope room coaches. */
  readonly side?: Team;
}

/** Why a person is no longer in their room. */
export interface Left {
  /** "left" answers `leave`. Any other, such as "closed" or "error", was not the person's wish. */
  readonly reason: string;
  /** A sentence for the player. */
  readonly message: string;
}

/** A line of chat. */
export interface ChatLine {
  /** Null for a notice from the server. */
  readonly from: string | null;
  readonly text: string;
  /** It rises with each line to the whole room. A notice for one person has none. */
  readonly number?: number;
}
