// What Arcade's own apps and packages share. It is no part of the published package.

export { CAST, MEMBERS } from "./checker/cast.js";
export { type JudgeOptions, judgeLog, type ReadRow } from "./checker/checker.js";
export { FINDING_CODES } from "./checker/findings.js";
export { isCoachName, parsePick } from "./coaches/coaches.js";
export { randomStream } from "./common/random.js";
export { BUGS, type BugName } from "./explore/bugs.js";
export { type RunWatch, watchExploration, watchReplay } from "./explore/explore.js";
export { matchScenario, type RegionMakers } from "./explore/match-scenario.js";
export { coachName, contestantName, NUMBERS, TEAMS, TRIO_SIZE } from "./game/cast.js";
export { COACH_STATES, CONTESTANT_STATES, REFEREE_STATES, STATE_NAMES } from "./game/events.js";
export { parseSettings } from "./game/settings.js";
export { describeGame, describeMatch } from "./log/log.js";
export { coachViewSchema, matchEventSchema } from "./remote/schemas.js";
