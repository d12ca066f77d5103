export { ROOM_CODE } from "../links.js";
export { roomInfoSchema } from "../rooms.js";
export { cleanName } from "../text.js";
export { ViewEncoder } from "../views/encoder.js";
export { type CheckedMessage, parseClientMessage } from "./client-messages.js";
