export { type Bot, createBot } from "./bots/bot.js";
export { LEVELS, type Level } from "./bots/temperament.js";
export { type Camera, pointerOffset, type Screen, scaleOf, toScreen } from "./camera.js";
export type { WorldEvent } from "./events.js";
export { type Disc, type Point, radiusOf } from "./geometry.js";
export { type Follow, Match, type MatchOptions, type Seat } from "./match.js";
export type { RecordedPlayer } from "./replay/contents.js";
export type { ReplayOutput } from "./replay/recorder.js";
export { ReplayError } from "./replay/records.js";
export { Replay } from "./replay/replay.js";
export type { SettingInfo } from "./setting-table.js";
export { DEFAULT_SETTINGS, SETTINGS, type Settings, SettingsError } from "./settings.js";
export {
  type Action,
  type CellView,
  canEat,
  type Followed,
  type FoodView,
  type PlayerId,
  type Relation,
  type Result,
  relationOf,
  type SpikeView,
  type Standing,
  type View,
} from "./view.js";
export { type ViewOptions, World, type WorldOptions } from "./world.js";
