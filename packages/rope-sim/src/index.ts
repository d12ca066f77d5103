export { checkLog, type LogReport } from "./checker/checker.js";
export type { LogWaiter } from "./checker/entities.js";
export type { LogFinding, LogGap } from "./checker/findings.js";
export type { LogSettings } from "./checker/sentences.js";
export { COACHES, type Coach, type CoachName, type CoachView, type Member, type Trio } from "./coaches/coaches.js";
export { RopeError, type RopeErrorCode } from "./common/error.js";
export type { Random } from "./common/random.js";
export {
  type Exploration,
  type ExploreOptions,
  explore,
  replaySchedule,
  type Scenario,
  type ScheduleFailure,
  type Stage,
} from "./explore/explore.js";
export type { TraceStep } from "./explore/tracer.js";
export type { EntityName, Pair, RegionName, Team } from "./game/cast.js";
export type {
  Action,
  CoachState,
  ContestantState,
  MatchEvent,
  RefereeState,
  Snapshot,
  TeamSnapshot,
} from "./game/events.js";
export type { GameResult, Setup } from "./game/rules.js";
export { SETTINGS, type Settings } from "./game/settings.js";
export { formatLog, formatRecord } from "./log/log.js";
export { shivizFormatter } from "./log/shiviz.js";
export { type MatchOptions, type MatchResult, playMatch } from "./match/match.js";
export type { Condition, IntegerState, Monitor, MonitorFactory } from "./sync/monitor.js";
export type { Wait } from "./sync/scheduler.js";
