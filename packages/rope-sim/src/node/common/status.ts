import type { Setup } from "../../game/rules.js";
import type { RoleName } from "./roles.js";

/** How far one part of a match across machines has come. */
export type NodeStatus =
  | { readonly kind: "listening"; readonly host: string; readonly port: number }
  | { readonly kind: "waiting"; readonly missing: readonly RoleName[] }
  | { readonly kind: "playing"; readonly setup: Setup };
