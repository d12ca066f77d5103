// For Arcade's own view encoder. Nothing here is promised: it changes whenever the engine's storage does.
export { CELL, SPIKE } from "./bodies.js";
export { cameraAt } from "./camera.js";
export { Lens } from "./lens.js";
export { ticksIn } from "./settings.js";
