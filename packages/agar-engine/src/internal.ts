// For Arcade's own view encoder. Nothing here is promised: it changes whenever the engine's storage does.
export { CELL, SPIKE } from "./bodies.js";
export { cameraAt } from "./camera.js";
export { EasedCamera } from "./eased-camera.js";
export { Lens } from "./lens.js";
export {
  formatClock,
  formatSize,
  HURRY_SECONDS,
  leaders,
  neighbourOf,
  pelletColor,
  teamCoat,
  teamName,
  verdictOf,
} from "./presentation.js";
export { ticksIn } from "./settings.js";
