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
export { Client } from "./client.js";
export type { ClientEvents } from "./client-events.js";
export type { SocketClass } from "./connection.js";
export type { ClientOptions, ClientStatus } from "./dialer.js";
export { type Link, parseLink, roomLink } from "./links.js";
export type { ChatLine, CoachStatus, Joined, Left, PickRequest, RopeStatus } from "./messages.js";
export { Refusal, type RefusalCode } from "./refusals.js";
export type { RoomState } from "./room-state.js";
export type { AgarRoomInfo, Game, RoomInfo, RoomRequest, RopeRoomInfo } from "./rooms.js";
export { Timeline } from "./views/timeline.js";
