import type { Settings, View } from "@arcade/agar-engine";
import type { MatchEvent } from "@arcade/rope-sim";
import type { Status } from "./dialer.js";
import type { ChatLine, Joined, Left, PickRequest, RopeStatus } from "./messages.js";
import type { Refusal } from "./refusals.js";
import type { RoomInfo } from "./rooms.js";

/** A client's events, and the value that each carries. */
export interface ClientEvents {
  status: Status;
  /** A new token, which is good once, and only at `client.server`. */
  token: string;
  /** The public rooms, at each change after `list()`. */
  rooms: readonly RoomInfo[];
  /** Also comes after a reconnect, and then the room's state so far comes again. */
  joined: Joined;
  /** The people in the joined room have changed. */
  room: RoomInfo;
  left: Left;
  /** A refusal that answers no promise, such as that of a chat line. */
  refused: Refusal;
  chat: ChatLine;
  /** An agar round starts, or is joined: earlier views no longer count. */
  round: Settings;
  view: View;
  intermission: { readonly secondsLeft: number };
  /** `from` is how many of the match's events came before these: 0 starts afresh. */
  "rope-events": { readonly from: number; readonly events: readonly MatchEvent[] };
  "rope-status": RopeStatus;
  /** Answer with `client.pick`. */
  "rope-pick": PickRequest;
}
