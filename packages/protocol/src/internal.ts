// What Arcade's own apps and packages share. It is no part of the published package.

export { DEFAULT_PORT } from "./links.js";
export { type ClientMessage, PROTOCOL_VERSION, type ServerMessage } from "./messages.js";
export { AGAR_ROOM, type AgarOptions, GAMES, type RoomOptions, type RopeOptions } from "./rooms.js";
export { holdMs } from "./rope-pace.js";
export { CHAT_LENGTH, cleanText, NAME_LENGTH } from "./text.js";
export { ViewDecoder } from "./views/decoder.js";
