export type {
  Action,
  Camera,
  CellView,
  Follow,
  FoodView,
  Result,
  Settings as AgarSettings,
  SpikeView,
  Standing,
  View,
} from "@arcade/agar-engine";
export type { CoachName, CoachView, MatchEvent, Snapshot, Trio } from "@arcade/rope-sim";
export { Client } from "./client/client.js";
export type { ClientEvents } from "./client/client-events.js";
export type { SocketClass } from "./client/connection.js";
export type { ClientOptions, ClientStatus } from "./client/dialer.js";
export { type Link, parseLink, roomLink } from "./common/links.js";
export { Refusal, type RefusalCode } from "./messages/refusals.js";
export type { RoomState } from "./messages/room-state.js";
export type { AgarRoomInfo, Game, RoomInfo, RoomRequest, RopeRoomInfo } from "./messages/rooms.js";
export type { ChatLine, CoachStatus, Joined, Left, PickRequest, RopeStatus } from "./messages/types.js";
export { Timeline } from "./views/decoding/timeline.js";
