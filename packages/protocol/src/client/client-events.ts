import type { Refusal } from "../messages/refusals.js";
import type { RoomEvents } from "../messages/room-state.js";
import type { Joined, Left, RoomInfo } from "../messages/rooms.js";
import type { ClientStatus } from "./dialer.js";

/** A client's events, and the value that each carries. */
export interface ClientEvents extends RoomEvents {
  /** The connection has changed. */
  status: ClientStatus;
  /** A new token, which is good once, and only at `client.server`. */
  token: string;
  /** The public rooms, at each change after `list()`. None while the server is out of reach. */
  rooms: readonly RoomInfo[];
  /** Also comes after a reconnect, and then the room's state so far comes again. */
  joined: Joined;
  /** The client is back in the lobby, or disconnected. */
  left: Left;
  /** A refusal that answers no promise, such as that of a chat line. */
  refused: Refusal;
}
