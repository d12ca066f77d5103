export { ROOM_CODE } from "./common/links.js";
export { cleanName } from "./common/text.js";
export { type CheckedMessage, parseClientMessage } from "./messages/client-messages.js";
export { roomInfoSchema } from "./messages/rooms.js";
export { ViewEncoder } from "./views/encoding/encoder.js";
