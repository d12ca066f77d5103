// What Arcade's own apps and packages share. It is no part of the published package.

export { DEFAULT_PORT } from "./common/links.js";
export { CHAT_LENGTH, cleanText, NAME_LENGTH } from "./common/text.js";
export { holdMs } from "./games/rope/pace.js";
export { AGAR_ROOM, type AgarOptions, GAMES, type RoomOptions, type RopeOptions } from "./messages/rooms.js";
export { type ClientMessage, PROTOCOL_VERSION, type ServerMessage } from "./messages/types.js";
export { ViewDecoder } from "./views/decoding/decoder.js";
