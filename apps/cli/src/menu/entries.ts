import { RACE_ENTRY } from "../race/menu.js";
import type { MenuEntry } from "./entry.js";

/** The menu's lines, from top to bottom. */
export const ENTRIES: readonly MenuEntry[] = [RACE_ENTRY];
