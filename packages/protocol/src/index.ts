export { Client } from "./client.js";
export type { ClientEvents } from "./client-events.js";
export type { SocketClass } from "./connection.js";
export type { ClientOptions, Status } from "./dialer.js";
export { DEFAULT_PORT, type Link, parseLink, roomLink } from "./links.js";
export {
  type ChatLine,
  type ClientMessage,
  type CoachStatus,
  type Joined,
  type Left,
  type PickRequest,
  PROTOCOL_VERSION,
  type RopeStatus,
  type ServerMessage,
} from "./messages.js";
export { Refusal, type RefusalCode } from "./refusals.js";
export type { RoomState } from "./room-state.js";
export {
  AGAR_ROOM,
  type AgarOptions,
  type AgarRoomInfo,
  GAMES,
  type Game,
  type RoomInfo,
  type RoomOptions,
  type RoomRequest,
  type RopeOptions,
  type RopeRoomInfo,
} from "./rooms.js";
export { CHAT_LENGTH, cleanText, NAME_LENGTH } from "./text.js";
export { ViewDecoder } from "./views/decoder.js";
export { ViewError } from "./views/reader.js";
export { Timeline } from "./views/timeline.js";
