import type { Settings, View } from "@arcade/agar-engine";
import type { MatchEvent } from "@arcade/rope-sim";
import type { Refusal } from "../messages/refusals.js";
import type { RoomInfo } from "../messages/rooms.js";
import type { ChatLine, Joined, Left, PickRequest, RopeStatus } from "../messages/types.js";
import type { ClientStatus } from "./dialer.js";

/** A client's events, and the value that each carries. */
export interface ClientEvents {
  /** The connection has changed. */
  status: ClientStatus;
  /** A new token, which is good once, and only at `client.server`. */
  token: string;
  /** The public rooms, at each change after `list()`. */
  rooms: readonly RoomInfo[];
  /** Also comes after a reconnect, and then the room's state so far comes again. */
  joined: Joined;
  /** The people in the joined room have changed. */
  room: RoomInfo;
  /** The client is back in the lobby, or disconnected. */
  left: Left;
  /** A refusal that answers no promise, such as that of a chat line. */
  refused: Refusal;
  /** A line of the room's chat, the client's own included. */
  chat: ChatLine;
  /** An agar round starts, or is joined: earlier views no longer count. */
  round: Settings;
  /** Agar: what the player or the watcher sees, 20 times a second. */
  view: View;
  /** Agar: the round is over, and the next starts in so many seconds. */
  intermission: { readonly secondsLeft: number };
  /** `from` is how many of the match's events came before these: 0 starts afresh. */
  "rope-events": { readonly from: number; readonly events: readonly MatchEvent[] };
  /** Rope: the phase, the coaches or the clock have changed. */
  "rope-status": RopeStatus;
  /** Answer with `client.pick`. */
  "rope-pick": PickRequest;
}
