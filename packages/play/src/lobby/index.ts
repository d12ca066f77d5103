export { type Field, GAME_OFFERS } from "./games.js";
export { listRoomFields, makeRoomRequest } from "./room-form.js";
export { describePeople, describeRoom, describeSetup, hasSeat } from "./room-words.js";
export { describeStatus } from "./status-words.js";
