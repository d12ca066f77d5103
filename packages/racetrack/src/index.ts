export { pathFinder } from "./finder.js";
export { follower } from "./follower.js";
export { type GenerateOptions, generateTrack } from "./generator.js";
export { accelerationOf, MOVES, type Move, moveToward, type Point } from "./move.js";
export { formatMoves, parseMoves } from "./move-list.js";
export { parsePoints } from "./points.js";
export { type Problem, type ProblemCode, TrackError } from "./problem.js";
export {
  type Car,
  type Decision,
  type DriverStatus,
  type Outlook,
  Race,
  type RaceOptions,
  type RaceResult,
  type Strategy,
  type Turn,
} from "./race.js";
export { SearchError } from "./solver/memory.js";
export type { SearchOptions, SearchProgress } from "./solver/search.js";
export { type Solution, type SolveOptions, solve } from "./solver/solve.js";
export { type Landing, type Motion, step } from "./step.js";
export { moveList, still } from "./strategies.js";
export type { Source } from "./text.js";
export { Cell, cellAt, formatTrack, type Grid, isFinish, type Start, type Track } from "./track.js";
export { type CheckOptions, checkTrack, type Finding, type TrackReport, type WarningCode } from "./track-check.js";
export { parseTrack } from "./track-file.js";
