// For Arcade's own view encoder and benchmark. Nothing here is promised: it changes whenever the engine's storage does.
export { CELL, SPIKE } from "./bodies.js";
export { cameraAt } from "./camera.js";
export { Lens } from "./lens.js";
export { Random } from "./random.js";
export { ticksIn } from "./settings.js";
export { cellCountOf, placeFirstCell } from "./staging.js";
