// What Arcade's own apps and packages share. It is no part of the published package.

export { DEFAULT_PORT, isLoopback, nameLog } from "./common/links.js";
export { CHAT_LENGTH, cleanText, NAME_LENGTH, splitCharacters } from "./common/text.js";
export { AGAR_ROOM, type AgarOptions } from "./games/agar/protocol.js";
export { RACE_ROOM, RACE_ROUND_MS, type RaceOptions, TRACK_TOO_LARGE } from "./games/race/protocol.js";
export { holdMs } from "./games/rope/pace.js";
export { KEPT_LOGS, type RopeOptions } from "./games/rope/protocol.js";
export { GAMES } from "./games/table.js";
export { type ClientMessage, PROTOCOL_VERSION } from "./messages/client-messages.js";
export { isNewLine } from "./messages/room-state.js";
export type { RoomOptions } from "./messages/rooms.js";
export type { ServerMessage } from "./messages/server-messages.js";
export { blend } from "./views/decoding/blend.js";
export { ViewDecoder } from "./views/decoding/decoder.js";
