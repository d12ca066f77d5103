export { parseRoomPath, ROOM_CODE } from "./common/links.js";
export { rangeSchema } from "./common/schemas.js";
export { cleanName } from "./common/text.js";
export { FIRST_GAMES } from "./games/table.js";
export {
  ADDED_TYPES,
  type CheckedMessage,
  type PlayMessage,
  parseClientMessage,
  REAL_TIME_TYPES,
  requestQuickRoom,
} from "./messages/client-messages.js";
export { NO_SUCH_ROOM } from "./messages/refusals.js";
export { roomInfoSchema } from "./messages/rooms.js";
export { ViewEncoder } from "./views/encoding/encoder.js";
