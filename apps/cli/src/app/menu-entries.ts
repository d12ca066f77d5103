import { GAMES } from "../games/table.js";
import type { MenuEntry } from "../menu/entry.js";
import { HOST_ENTRY, JOIN_ENTRY } from "./online-menu.js";
import { RECORDS_ENTRY } from "./records-menu.js";

/** The menu's lines, from top to bottom. */
export async function loadMenuEntries(): Promise<MenuEntry[]> {
  const menus = await Promise.all(Object.values(GAMES).map(({ loadMenu }) => loadMenu()));
  return [...menus.flatMap(({ MENU_ENTRIES }) => MENU_ENTRIES), HOST_ENTRY, JOIN_ENTRY, RECORDS_ENTRY];
}
