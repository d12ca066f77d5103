import type { Action, Follow, Settings } from "@arcade/agar-engine";
import type { CoachView, MatchEvent, Pair, Team } from "@arcade/rope-sim";
import type { Game, RoomInfo, RoomRequest } from "./rooms.js";

/** The version that `hello` names. It rises only when an old client could no longer play. */
export const PROTOCOL_VERSION = 1;

/** What a client sends, as JSON in a text frame. `hello` comes first. */
export type ClientMessage =
  | { readonly type: "hello"; readonly version: number; readonly name: string; readonly token?: string }
  | { readonly type: "list" }
  | ({ readonly type: "create" } & RoomRequest)
  | { readonly type: "join"; readonly room: string; readonly watch?: boolean }
  | { readonly type: "quick"; readonly game: Game }
  | { readonly type: "leave" }
  | ({ readonly type: "act" } & Action)
  | { readonly type: "follow"; readonly target: Follow }
  | { readonly type: "aspect"; readonly aspect: number }
  | { readonly type: "pick"; readonly trio: readonly number[] }
  | { readonly type: "chat"; readonly text: string }
  | { readonly type: "ping"; readonly id: number };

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
}

/** One team's coach in a rope room. */
export interface CoachStatus {
  /** The person's or the strategy's name, or null while a person's seat is free. */
  readonly name: string | null;
  readonly human: boolean;
  /** True from being asked to pick until having picked. */
  readonly thinking: boolean;
}

/** Where a rope room's match stands. */
export interface RopeStatus {
  readonly phase: "waiting" | "playing" | "over";
  readonly coaches: Pair<CoachStatus>;
  /** Time left to pick or, once the match is over, until the next. Null when no clock runs. */
  readonly secondsLeft: number | null;
}

/** A call for a human coach to pick three. */
export interface PickRequest {
  readonly view: CoachView;
  /** After this long the strongest three are picked instead. */
  readonly secondsLeft: number;
}

/** What a server sends, as JSON in a text frame. Binary frames are agar views. */
export type ServerMessage =
  /** If `resumed`, the room was kept: `joined` follows, then all that a late joiner gets. */
  | { readonly type: "welcome"; readonly token: string; readonly name: string; readonly resumed: boolean }
  | { readonly type: "rooms"; readonly rooms: readonly RoomInfo[] }
  /** Comes before any other message of the room. */
  | ({ readonly type: "joined" } & Joined)
  /** The people in the joined room have changed. */
  | { readonly type: "room"; readonly room: RoomInfo }
  /** The room lives on the server whose address is `url`. */
  | { readonly type: "redirect"; readonly url: string; readonly room: string }
  | ({ readonly type: "left" } & Left)
  | { readonly type: "refused"; readonly code: string; readonly message: string }
  | ({ readonly type: "chat" } & ChatLine)
  | { readonly type: "pong"; readonly id: number }
  | { readonly type: "shutdown" }
  /** Comes after `joined` and before each new round. The next view starts from an empty picture. */
  | { readonly type: "round"; readonly settings: Settings }
  /** The round is over. The result itself is in the views. */
  | { readonly type: "intermission"; readonly secondsLeft: number }
  /** `from` is how many of this match's events came before these: 0 starts a match afresh. */
  | { readonly type: "rope-events"; readonly from: number; readonly events: readonly MatchEvent[] }
  | ({ readonly type: "rope-pick" } & PickRequest)
  | ({ readonly type: "rope-status" } & RopeStatus);
