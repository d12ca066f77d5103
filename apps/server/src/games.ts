import type { RoomOptions } from "@arcade/protocol/internal";
import { AgarRoom, estimateAgarCost } from "./agar-room.js";
import type { ServerOptions } from "./options.js";
import type { Game, RoomCost, RoomHost } from "./room.js";
import { estimateRopeCost, RopeRoom } from "./rope-room.js";
import type { ServerSettings } from "./settings.js";

export function estimateCost(options: RoomOptions, settings: ServerSettings): RoomCost {
  return options.game === "agar" ? estimateAgarCost(options, settings) : estimateRopeCost(options);
}

export function makeGame(options: RoomOptions, host: RoomHost, record?: ServerOptions["record"]): Game {
  return options.game === "agar" ? new AgarRoom(options, host, record) : new RopeRoom(options, host);
}
