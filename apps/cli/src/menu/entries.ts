import type { MenuEntry } from "./entry.js";

/** The menu's lines, from top to bottom. */
export const ENTRIES: readonly MenuEntry[] = [];
