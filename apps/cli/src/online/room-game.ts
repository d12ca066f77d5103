import type { JoinedRoom } from "@arcade/play/common";
import { hasSeat } from "@arcade/play/lobby";
import type { ProfileKeeper } from "@arcade/play/profile";
import type { Game } from "@arcade/protocol";
import type { KeyHint } from "../terminal/bars.js";
import type { View } from "../terminal/view.js";

export const CHAT_HINT: KeyHint = ["t", "chat"];
export const INVITE_HINT: KeyHint = ["i", "invite"];

/** The keys that every room has, for a game's help sheet. */
export const ROOM_KEYS: readonly KeyHint[] = [
  ["t", "chat"],
  ["i", "invite: the room's link as a QR code"],
  ["j", "take a free seat, if you are watching"],
];

/** The key that seats a watcher, while there is a seat for them. */
export function listSeatHints({ state }: JoinedRoom): KeyHint[] {
  return state.role === "watcher" && hasSeat(state.room) ? [["j", "take a seat"]] : [];
}

/** What a room's screen lends to the game in it. */
export interface RoomContext {
  readonly room: JoinedRoom;
  readonly keeper?: ProfileKeeper;
  /** Shows a line to this person alone. */
  notice(text: string): void;
  /** Puts away the invitation, for a game that needs the person now. */
  showGame(): void;
  leave(): void;
}

/** One game's screen, fed from the network. */
export interface RoomGame extends Required<Pick<View, "draw" | "key" | "mouse" | "frame">> {
  /** The keys that still work while the room is out of reach. */
  readonly lastHints: readonly KeyHint[];
  /** Whether its help sheet is open, which chat does not cover. */
  readonly showsHelp: boolean;
  /** Whether the game now needs all of the screen but `CHAT_MARGINS`. */
  readonly confinesChat?: boolean;
}

export type RoomGameClass = new (context: RoomContext) => RoomGame;

/** The screen of each game that a server hosts. */
export type OnlineGames = Readonly<Record<Game, { loadRoom(): Promise<{ OnlineGame: RoomGameClass }> }>>;
