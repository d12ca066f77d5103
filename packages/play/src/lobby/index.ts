export { type Field, GAME_OFFERS } from "./games.js";
export { checkRoomRequest, listRoomFields, makeRoomRequest } from "./room-form.js";
export { describePeople, describeRole, describeRoom, describeSetup, hasSeat } from "./room-words.js";
export { describeStatus } from "./status-words.js";
