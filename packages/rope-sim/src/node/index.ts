export type { Host, ModeOptions, RoleName } from "./launch.js";
export { MODES, type Mode, playMatchIn } from "./modes.js";
export { ROLES } from "./roles.js";
export { type NodeOptions, runNode } from "./run-node.js";
export type { NodeStatus } from "./status.js";
export type { CoachChoice } from "./strategy.js";
