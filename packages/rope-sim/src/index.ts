export { coachName, contestantName, type EntityName, type Pair, type RegionName, type Team } from "./cast.js";
export { checkLog, type LogReport } from "./checker/checker.js";
export type { LogWaiter } from "./checker/entities.js";
export type { LogFinding } from "./checker/findings.js";
export {
  COACHES,
  type Coach,
  type CoachName,
  type CoachView,
  isCoachName,
  type Member,
  parsePick,
  type Trio,
} from "./coaches.js";
export { commentOn, formatPosition, latestComment } from "./commentary.js";
export { RopeError, type RopeErrorCode } from "./error.js";
export {
  type Action,
  type CoachState,
  type ContestantState,
  type MatchEvent,
  type RefereeState,
  type Snapshot,
  STATE_NAMES,
  type TeamSnapshot,
} from "./events.js";
export { BUGS, type BugName } from "./explore/bugs.js";
export {
  type Exploration,
  type ExploreOptions,
  explore,
  replaySchedule,
  type Scenario,
  type ScheduleFailure,
  type Stage,
} from "./explore/explore.js";
export { matchScenario } from "./explore/match-scenario.js";
export type { TraceStep } from "./explore/tracer.js";
export { describeGame, describeMatch, formatLog, formatRecord } from "./log.js";
export { type MatchOptions, type MatchResult, playMatch } from "./match.js";
export type { Condition, IntegerState, Monitor, MonitorFactory } from "./monitor.js";
export { holdMs } from "./pace.js";
export { queuedMonitor } from "./queued-monitor.js";
export type { Random } from "./random.js";
export type { GameResult, Setup } from "./rules.js";
export type { Wait } from "./scheduler.js";
export { coachViewSchema, matchEventSchema, setupSchema } from "./schemas.js";
export { parseSettings, SETTINGS, type Settings } from "./settings.js";
export { shivizFormatter } from "./shiviz.js";
