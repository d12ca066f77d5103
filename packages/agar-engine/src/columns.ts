// A world's own columns, for Arcade's view encoder and benchmark. It is no part of the published package.

export { Lens } from "./match/lens.js";
export { IntList } from "./math/int-list.js";
export { discard } from "./math/preload.js";
export { Random } from "./math/random.js";
export { Tiling } from "./math/tiling.js";
export { CELL, GONE, SPIKE } from "./state/kinds.js";
export { followedIn } from "./world/follow.js";
export { cellCountOf, placeFirstCell } from "./world/staging.js";
