// What Arcade's own apps and packages share. It is no part of the published package.

export { digitOf } from "./move.js";
export { moveNamed } from "./move-list.js";
export { DEFAULT_MAX_ROUNDS } from "./race.js";
export { pathTo } from "./step.js";
export { MAX_FILE_BYTES } from "./text.js";
