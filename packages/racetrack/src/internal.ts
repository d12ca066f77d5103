// What Arcade's own apps and packages share. It is no part of the published package.

export { type BestLine, type Blocker, findBestRace, findBlockers, findHint, type Hint, type Solver } from "./strategies/hints.js";
export { digitOf } from "./rules/move.js";
export { moveNamed } from "./formats/move-list.js";
export { DEFAULT_MAX_ROUNDS, isWrongWay } from "./rules/race.js";
export { pathTo } from "./rules/step.js";
export { findListEnd } from "./strategies/scripted.js";
export { MAX_FILE_BYTES } from "./formats/text.js";
