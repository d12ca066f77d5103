export { Countdown } from "./countdown.js";
export { JoinedRoom } from "./joined-room.js";
export { makeQrCode } from "./qr-code.js";
export { SpeedDial } from "./speed-dial.js";
export { count, formatTime } from "./words.js";
