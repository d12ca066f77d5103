// What Arcade's own apps and packages share. It is no part of the published package.

export { moveNamed } from "./formats/move-list.js";
export { recordTurn } from "./formats/record.js";
export { MAX_FILE_BYTES } from "./formats/text.js";
export { toDigit } from "./rules/move.js";
export { DEFAULT_MAX_ROUNDS, isWrongWay } from "./rules/race.js";
export { pathTo } from "./rules/step.js";
export { CELL_CHARACTERS } from "./rules/track.js";
export {
  type BestLine,
  type Blocker,
  findBestRace,
  findBlockers,
  findHint,
  type Hint,
} from "./strategies/hints.js";
