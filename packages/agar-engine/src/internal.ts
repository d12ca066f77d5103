// What Arcade's own apps and packages share. It is no part of the published package.

export { THINK_SECONDS } from "./bots/bot.js";
export { cameraAt, cameraOf } from "./camera.js";
export { SEATS } from "./match.js";
export { MAX_REPLAY_MIB } from "./replay/records.js";
export { parseByTable, real, whole } from "./setting-table.js";
export { parseSettings, ticksIn } from "./settings.js";
