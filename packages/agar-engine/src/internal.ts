// For Arcade's own encoder and benchmarks. Nothing here is promised: it changes with the engine's storage.

export { THINK_SECONDS } from "./bots/bot.js";
export { cameraAt } from "./camera.js";
export { CELL, GONE, SPIKE } from "./kinds.js";
export { Lens } from "./lens.js";
export { followedIn } from "./match.js";
export { Random } from "./random.js";
export { ticksIn } from "./settings.js";
export { cellCountOf, placeFirstCell } from "./staging.js";
export { Tiling } from "./tiling.js";
