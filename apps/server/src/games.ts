import type { RoomOptions } from "@arcade/protocol";
import { AgarRoom } from "./agar-room.js";
import type { Game, RoomHost } from "./room.js";
import { RopeRoom } from "./rope-room.js";

export function makeGame(options: RoomOptions, host: RoomHost): Game {
  return options.game === "agar" ? new AgarRoom(options, host) : new RopeRoom(options, host);
}
