// What Arcade's own apps and packages share. It is no part of the published package.

export { coachName, contestantName, NUMBERS, TEAMS, TRIO_SIZE } from "./cast.js";
export { isCoachName, parsePick } from "./coaches.js";
export { STATE_NAMES } from "./events.js";
export { BUGS, type BugName } from "./explore/bugs.js";
export { matchScenario } from "./explore/match-scenario.js";
export { describeGame, describeMatch } from "./log.js";
export { coachViewSchema, matchEventSchema } from "./schemas.js";
export { parseSettings } from "./settings.js";
