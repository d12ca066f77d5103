import type { RoomOptions } from "@arcade/protocol/internal";
import { AgarRoom } from "./agar-room.js";
import type { ServerOptions } from "./options.js";
import type { Game, RoomHost } from "./room.js";
import { RopeRoom } from "./rope-room.js";

export function makeGame(options: RoomOptions, host: RoomHost, record?: ServerOptions["record"]): Game {
  return options.game === "agar" ? new AgarRoom(options, host, record) : new RopeRoom(options, host);
}
