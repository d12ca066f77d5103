import type { Setup } from "../../game/rules.js";
import type { Address } from "../common/address.js";
import type { RoleName } from "../common/roles.js";
import type { CoachSource } from "../common/strategy.js";
import type { LauncherJob } from "./background.js";

/** All that the launcher tells a process when it starts it. */
export interface Brief {
  readonly role: RoleName;
  readonly mode: LauncherJob["mode"];
  readonly launcher: Address;
  readonly token: string;
  readonly setup: Setup;
  /** Only a coach follows it. */
  readonly strategy: CoachSource;
}

/** The environment variable that holds the brief, as JSON. */
export const BRIEF_VARIABLE = "ARCADE_ROPE_BRIEF";

/** The exit code of a process that has lost its launcher, which reads it if it thaws. It is EX_UNAVAILABLE. */
export const ORPHANED = 69;
