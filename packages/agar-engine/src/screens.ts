// What Arcade's terminal and browser screens share. Nothing here is promised.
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
