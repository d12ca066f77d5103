export type { Host, ModeOptions } from "./launch.js";
export { MODES, type Mode, playMatchIn } from "./modes.js";
export { ROLES, type RoleName } from "./roles.js";
export { type NodeOptions, runNode } from "./run-node.js";
export type { NodeStatus } from "./status.js";
export type { CoachChoice } from "./strategy.js";
