export type { EntityName, Pair, RegionName, Team } from "./cast.js";
export { checkLog, type LogReport } from "./checker/checker.js";
export type { LogWaiter } from "./checker/entities.js";
export type { LogFinding, LogGap } from "./checker/findings.js";
export type { LogSettings } from "./checker/sentences.js";
export { COACHES, type Coach, type CoachName, type CoachView, type Member, type Trio } from "./coaches.js";
export { RopeError, type RopeErrorCode } from "./error.js";
export type {
  Action,
  CoachState,
  ContestantState,
  MatchEvent,
  RefereeState,
  Snapshot,
  TeamSnapshot,
} from "./events.js";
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
export { formatLog, formatRecord } from "./log.js";
export { type MatchOptions, type MatchResult, playMatch } from "./match.js";
export type { Condition, IntegerState, Monitor, MonitorFactory } from "./monitor.js";
export type { Random } from "./random.js";
export type { GameResult, Setup } from "./rules.js";
export type { Wait } from "./scheduler.js";
export { SETTINGS, type Settings } from "./settings.js";
export { shivizFormatter } from "./shiviz.js";
