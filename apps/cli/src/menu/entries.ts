import { AGAR_ENTRY } from "../agar/menu.js";
import { HOST_ENTRY, JOIN_ENTRY } from "../online/menu.js";
import { GENERATE_ENTRY } from "../race/generate-menu.js";
import { RACE_ENTRY } from "../race/menu.js";
import { ROPE_ENTRY } from "../rope/menu.js";
import type { MenuEntry } from "./entry.js";

/** The menu's lines, from top to bottom. */
export const ENTRIES: readonly MenuEntry[] = [
  AGAR_ENTRY,
  ROPE_ENTRY,
  RACE_ENTRY,
  GENERATE_ENTRY,
  HOST_ENTRY,
  JOIN_ENTRY,
];
