export type { Host, ModeOptions } from "./common/launch.js";
export { ROLES, type RoleName } from "./common/roles.js";
export type { NodeStatus } from "./common/status.js";
export type { CoachChoice } from "./common/strategy.js";
export { MODES, type Mode, playMatchIn } from "./modes.js";
export { type NodeOptions, runNode } from "./processes/run-node.js";
