// What Arcade's own apps and packages share. It is no part of the published package.

export { type BestLine, type Blocker, findBestRace, findBlockers, findHint, type Hint, type Solver } from "./hints.js";
export { digitOf } from "./move.js";
export { moveNamed } from "./move-list.js";
export { DEFAULT_MAX_ROUNDS, isWrongWay } from "./race.js";
export { pathTo } from "./step.js";
export { findListEnd } from "./strategies.js";
export { MAX_FILE_BYTES } from "./text.js";
