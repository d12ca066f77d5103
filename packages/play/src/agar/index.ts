export { type Coat, pelletColor, teamCoat, teamName } from "./colors.js";
export { EasedCamera } from "./eased-camera.js";
export { FollowTrail } from "./follow-trail.js";
export { findOwnPlayer, listLeaders } from "./leaders.js";
export { OnlineAgar } from "./online-agar.js";
export { CATCH_UP_MS, ReplayPlayback } from "./replay-playback.js";
export { RoundRecorder } from "./round-recorder.js";
export {
  describeGoal,
  describeRespawn,
  describeShortfall,
  describeStanding,
  describeWinner,
  formatClock,
  formatSize,
  HURRY_SECONDS,
  RULES,
} from "./words.js";
