import type { RoomOptions } from "@arcade/protocol/internal";
import type { ServerOptions } from "../../../../apps/server/src/config/options.js";
import type { ServerSettings } from "../../../../apps/server/src/config/settings.js";
import type { Game, RoomCost, RoomHost } from "../room/game.js";
import { AgarRoom, estimateAgarCost } from "./agar/agar-room.js";
import { estimateRopeCost, RopeRoom } from "./rope/rope-room.js";

export function estimateCost(options: RoomOptions, settings: ServerSettings): RoomCost {
  return options.game === "agar" ? estimateAgarCost(options, settings) : estimateRopeCost(options);
}

export function makeGame(options: RoomOptions, host: RoomHost, record?: ServerOptions["record"]): Game {
  return options.game === "agar" ? new AgarRoom(options, host, record) : new RopeRoom(options, host);
}
