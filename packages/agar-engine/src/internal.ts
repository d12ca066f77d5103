// What Arcade's own apps and packages share. It is no part of the published package.

export { THINK_SECONDS } from "./bots/bot.js";
export { MAX_REPLAY_MIB } from "./replay/records.js";
export { findMelting, type Melting } from "./settings/melting.js";
export { MODE_NAMES } from "./settings/modes.js";
export { SEATS } from "./settings/seats.js";
export { parseSettings, ticksIn } from "./settings/settings.js";
export { cameraAt, cameraOf } from "./view/camera.js";
export { KEPT_KILLS } from "./view/story.js";
