export { type Bot, createBot } from "./bots/bot.js";
export { LEVELS, type Level } from "./bots/temperament.js";
export {
  AgarEnvironment,
  type EnvironmentDescription,
  type EnvironmentInfo,
  type EnvironmentOptions,
  type EnvironmentStep,
} from "./environment/environment.js";
export { Match, type MatchOptions, type Seat } from "./match/match.js";
export { type Disc, type Point, radiusOf } from "./math/geometry.js";
export type { RecordedPlayer } from "./replay/contents.js";
export type { ReplayOutput } from "./replay/recorder.js";
export { ReplayError } from "./replay/records.js";
export { Replay } from "./replay/replay.js";
export { canEat } from "./settings/can-eat.js";
export { MODES, type Mode } from "./settings/modes.js";
export type { SettingInfo } from "./settings/setting-table.js";
export { DEFAULT_SETTINGS, SETTINGS, type Settings, SettingsError } from "./settings/settings.js";
export { type Camera, pointerOffset, type Screen, scaleOf, toScreen } from "./view/camera.js";
export type { WorldEvent } from "./view/events.js";
export type { Figures, Identity, Kill, ScoreSample, Story } from "./view/story.js";
export {
  type Action,
  type CellView,
  type Followed,
  type FoodView,
  type PlayerId,
  type Relation,
  type Result,
  relationOf,
  type SpikeView,
  type Standing,
  type View,
} from "./view/view.js";
export type { Follow } from "./world/follow.js";
export { type ViewOptions, World, type WorldOptions } from "./world/world.js";
