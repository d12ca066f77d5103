// What Arcade's command and its terminal and browser screens share. Nothing here is promised.

export { THINK_SECONDS } from "./bots/bot.js";
export { EasedCamera } from "./eased-camera.js";
export {
  formatClock,
  formatSize,
  formatTime,
  HURRY_SECONDS,
  leaders,
  neighbourOf,
  pelletColor,
  teamCoat,
  teamName,
  verdictOf,
} from "./presentation.js";
export { MAX_REPLAY_MIB } from "./replay/records.js";
export { ticksIn } from "./settings.js";
