export { commentOn, formatPosition, latestComment } from "./commentary.js";
export { OnlineRope } from "./online-rope.js";
export { Playback } from "./playback.js";
export { TrioPicker } from "./trio-picker.js";
export { ACTIVITIES, describeGoal, describeRules, describeSent, describeVerdict, TEAM_COLORS } from "./words.js";
