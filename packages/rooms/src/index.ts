// No game is reached from here, so that a page loads only the one that is played.
export { Loopback, type LoopbackOptions } from "./loopback/loopback.js";
export type { GameModule, GameTable, HostedGame, Place, RoomCost, RoomHost } from "./room/game.js";
export { Person, type Transport } from "./room/person.js";
export { Room, type RoomEvent, type RoomServices } from "./room/room.js";
export { drawCode } from "./room/room-code.js";
export { ROOM_SETTINGS, real, seconds, whole } from "./room/settings.js";
export { REAL_TIME } from "./time/clock.js";
