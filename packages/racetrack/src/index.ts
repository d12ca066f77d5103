export { formatMoves, parseMoves } from "./formats/move-list.js";
export { parsePoints } from "./formats/points.js";
export { type Problem, type ProblemCode, TrackError } from "./formats/problem.js";
export { type RaceRecord, RecordError, recordRace, replayRace } from "./formats/record.js";
export { decodeShareCode, encodeShareCode, type Run, type Shared, ShareError } from "./formats/share-code.js";
export type { Source } from "./formats/text.js";
export {
  type CheckOptions,
  checkTrack,
  type Finding,
  type TrackReport,
  type WarningCode,
} from "./formats/track-check.js";
export { parseTrack } from "./formats/track-file.js";
export { drawDailyTrack } from "./generator/daily.js";
export { type GenerateOptions, generateTrack } from "./generator/generator.js";
export { RaceEnvironment, type RaceEnvironmentOptions, type RaceInfo, type RaceStep } from "./learning/environment.js";
export { type Expectation, type ExpectOptions, solveBarto } from "./learning/expected-cost.js";
export { type Landing, type Motion, step } from "./rules/landing.js";
export { accelerationOf, MOVES, type Move, moveToward, type Point } from "./rules/nine-moves.js";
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
} from "./rules/race.js";
export { Cell, cellAt, formatTrack, type Grid, isFinish, type Start, type Track } from "./rules/track.js";
export { SearchError } from "./solver/memory.js";
export type { SearchOptions, SearchProgress } from "./solver/search.js";
export { type Solution, type SolveOptions, solve } from "./solver/solve.js";
export { pathFinder } from "./strategies/finder.js";
export { follower } from "./strategies/follower.js";
export type { Level } from "./strategies/level-names.js";
export { opponent } from "./strategies/levels.js";
export { moveList, still } from "./strategies/scripted.js";
export { type BundledTrack, listBundledTracks } from "./tracks/bundled.js";
export { awardMedal, MEDALS, type Medal, medalLimit } from "./trial/medals.js";
export { type Loss, type Review, Reviewer, type ReviewerOptions, type ReviewOptions } from "./trial/review.js";
export { leaveAlone } from "./trial/time-trial.js";
