// What Arcade's own apps and packages share. It is no part of the published package.

export { moveNamed } from "./formats/move-list.js";
export { recordTurn } from "./formats/record.js";
export { MAX_FILE_BYTES } from "./formats/text.js";
export { readTrack } from "./formats/track-file.js";
export { pathBetween, pathTo } from "./rules/landing.js";
export { toDigit } from "./rules/nine-moves.js";
export { DEFAULT_MAX_ROUNDS, isRunning, isWrongWay } from "./rules/race.js";
export { findStartingCells, placeCars } from "./rules/starting-grid.js";
export { ARROW_X, ARROW_Y, CELL_CHARACTERS, drawRows, MAX_CARS } from "./rules/track.js";
export {
  type BestLine,
  type Blocker,
  findBestRace,
  findBlockers,
  findHint,
  type Hint,
  traceLine,
} from "./strategies/hints.js";
export { DEFAULT_LEVEL, LEVELS } from "./strategies/level-names.js";
export { type LevelMoves, measureLevels } from "./strategies/levels.js";
export { safestMoves } from "./strategies/traffic.js";
export { TRACK_NAMES } from "./tracks/names.js";
export { identifyTrial } from "./trial/time-trial.js";
