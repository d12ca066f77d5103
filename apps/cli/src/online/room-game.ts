import type { Client, ClientEvents, RoomState } from "@arcade/protocol";
import type { KeyHint } from "../terminal/bars.js";
import type { View } from "../terminal/view.js";

export const CHAT_HINT: KeyHint = ["t", "chat"];

/** What a room's screen lends to the game in it. */
export interface RoomContext {
  readonly client: Client;
  readonly link: string;
  /** The room as it stands, or as it last stood once it is gone. */
  state(): RoomState;
  /** Listens to the client until the screen ends. */
  on<Name extends keyof ClientEvents>(name: Name, listener: (value: ClientEvents[Name]) => void): void;
  /** The round-trip time in words. */
  ping(): string;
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
