export { type Coat, pelletColor, teamCoat, teamName } from "./colors.js";
export { EasedCamera } from "./eased-camera.js";
export { type Effect, findEffects, findMergeProgress } from "./effects.js";
export { FollowTrail } from "./follow-trail.js";
export { findOwnPlayer, listLeaders } from "./leaders.js";
export { describeMelting, findMelting } from "./melting.js";
export { describeMode, MODE_RULES } from "./modes.js";
export { OnlineAgar } from "./online-agar.js";
export { type OpenedReplay, openReplay } from "./open-replay.js";
export { CATCH_UP_MS, ReplayPlayback } from "./replay-playback.js";
export { ReplayTape } from "./replay-tape.js";
export { RivalColors } from "./rival-colors.js";
export { RoundRecorder } from "./round-recorder.js";
export { plotScores, type ScorePlot } from "./score-plot.js";
export { findCall, listFigures, listKills, type News } from "./story.js";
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
