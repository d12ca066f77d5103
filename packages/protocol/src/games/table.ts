import type { GameProtocol } from "../common/game-protocol.js";
import { type AgarTypes, agar } from "./agar/protocol.js";
import { type RaceTypes, race } from "./race/protocol.js";
import { type RopeTypes, rope } from "./rope/protocol.js";

/** The types stand apart from the schemas, so that the published declarations need no valibot. */
export type Games = { agar: AgarTypes; rope: RopeTypes; race: RaceTypes };
export const PROTOCOLS = { agar, rope, race } satisfies { [Name in Game]: GameProtocol<Games[Name]> };

/** A game that a server hosts. */
export type Game = Games[keyof Games]["info"]["game"];
export type AnyProtocol = (typeof PROTOCOLS)[Game];
export const ALL_PROTOCOLS: readonly AnyProtocol[] = Object.values(PROTOCOLS);
/** The games that a server hosts. */
export const GAMES: readonly Game[] = ALL_PROTOCOLS.map(({ info }) => info.entries.game.literal);

/** The games of a client whose `hello` names none: those of the first release. */
export const FIRST_GAMES: readonly string[] = ["agar", "rope"];

/** One type with every game's fields of this part. */
export type Merged<Part extends "state" | "events"> = {
  [Name in Game]: (part: Games[Name][Part]) => void;
}[Game] extends (all: infer All) => void
  ? All
  : never;
