export { commentOn, formatPosition, latestComment } from "./commentary.js";
export { OnlineRope } from "./online-rope.js";
export { Playback } from "./playback.js";
export type { LogEntry } from "./room-logs.js";
export { TrioPicker } from "./trio-picker.js";
export { ACTIVITIES, describeGoal, describeRules, describeSent, describeVerdict, TEAM_COLORS } from "./words.js";
