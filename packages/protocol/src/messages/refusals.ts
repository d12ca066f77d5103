import type { Game, Games } from "../games/table.js";

/** Why a server says no. A later server may add codes, so show the sentence that comes with one. */
export type RefusalCode =
  | "version"
  | "bad-message"
  | "out-of-turn"
  | "too-fast"
  | "too-many-connections"
  | "too-many-rooms"
  | "bad-settings"
  | "no-such-room"
  | "room-full"
  | "chat-too-fast"
  | "unavailable"
  | Games[Game]["refusal"];

/** A no from a server, or from the client when it cannot ask one. The message is a sentence for the player. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** A {@link RefusalCode}, or the client's own "unreachable", "unreadable", "closed" or "busy". */
  readonly code: string;

  constructor(code: RefusalCode | (string & {}), message: string) {
    super(message);
    this.code = code;
  }
}

/** The sentence of `no-such-room`. */
export const NO_SUCH_ROOM = "There is no such room: it may have closed. Check the link, or pick another.";
