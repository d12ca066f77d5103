// What Arcade's own apps and packages share. It is no part of the published package.

export { isCoachName, parsePick } from "./coaches/coaches.js";
export { randomStream } from "./common/random.js";
export { BUGS, type BugName } from "./explore/bugs.js";
export { matchScenario } from "./explore/match-scenario.js";
export { coachName, contestantName, NUMBERS, TEAMS, TRIO_SIZE } from "./game/cast.js";
export { STATE_NAMES } from "./game/events.js";
export { parseSettings } from "./game/settings.js";
export { describeGame, describeMatch } from "./log/log.js";
export { coachViewSchema, matchEventSchema } from "./remote/schemas.js";
