export type { Host, ModeOptions, PartName } from "./launch.js";
export { isMode, MODES, type Mode, playMatchIn } from "./modes.js";
export type { CoachChoice } from "./strategy.js";
