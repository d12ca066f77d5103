import { AGAR_ENTRY } from "../games/agar/commands/menu.js";
import { GENERATE_ENTRY } from "../games/race/generate-menu.js";
import { RACE_ENTRY } from "../games/race/menu.js";
import { ROPE_ENTRY } from "../games/rope/commands/menu.js";
import type { MenuEntry } from "../menu/entry.js";
import { HOST_ENTRY, JOIN_ENTRY } from "./online-menu.js";

/** The menu's lines, from top to bottom. */
export const ENTRIES: readonly MenuEntry[] = [
  AGAR_ENTRY,
  ROPE_ENTRY,
  RACE_ENTRY,
  GENERATE_ENTRY,
  HOST_ENTRY,
  JOIN_ENTRY,
];
