import type { JoinedRoom } from "@arcade/play/common";
import type { Game } from "@arcade/protocol";
import type { KeyHint } from "../terminal/bars.js";
import type { View } from "../terminal/view.js";

export const CHAT_HINT: KeyHint = ["t", "chat"];

/** What a room's screen lends to the game in it. */
export interface RoomContext {
  readonly room: JoinedRoom;
  /** Shows a line to this person alone. */
  notice(text: string): void;
  leave(): void;
}

/** One game's screen, fed from the network. */
export interface RoomGame extends Required<Pick<View, "draw" | "key" | "mouse" | "frame">> {
  /** The keys that still work while the room is out of reach. */
  readonly lastHints: readonly KeyHint[];
  /** Whether the game now needs all of the screen but `CHAT_MARGINS`. */
  readonly confinesChat?: boolean;
}

export type RoomGameClass = new (context: RoomContext) => RoomGame;

/** The screen of each game that a server hosts. */
export type OnlineGames = Readonly<Record<Game, { loadRoom(): Promise<{ OnlineGame: RoomGameClass }> }>>;
