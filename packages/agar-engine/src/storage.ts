// A world's own columns, for Arcade's view encoder and benchmark. It is no part of the published package.

export { CELL, GONE, SPIKE } from "./kinds.js";
export { Lens } from "./lens.js";
export { followedIn } from "./match.js";
export { Random } from "./random.js";
export { cellCountOf, placeFirstCell } from "./staging.js";
export { Tiling } from "./tiling.js";
