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
  Story,
  View,
} from "@arcade/agar-engine";
export type { Level, Move } from "@arcade/racetrack";
export type { CoachName, CoachView, MatchEvent, Snapshot, Trio } from "@arcade/rope-sim";
export { Client } from "./client/client.js";
export type { ClientEvents } from "./client/client-events.js";
export type { SocketClass } from "./client/connection.js";
export type { ClientOptions, ClientStatus } from "./client/dialer.js";
export { type Link, parseLink, roomLink } from "./common/links.js";
export type { AgarRoomInfo } from "./games/agar/protocol.js";
export type { RaceDriver, RaceRoomInfo, RaceSeat, RaceStart, RaceStatus } from "./games/race/protocol.js";
export type { CoachStatus, FinishedMatch, PickRequest, RopeRoomInfo, RopeStatus } from "./games/rope/protocol.js";
export type { Game } from "./games/table.js";
export { Refusal, type RefusalCode } from "./messages/refusals.js";
export type { RoomState } from "./messages/room-state.js";
export type { ChatLine, Joined, Left, RoomInfo, RoomRequest } from "./messages/rooms.js";
export { Timeline } from "./views/decoding/timeline.js";
