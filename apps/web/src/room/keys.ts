import { useLayoutEffect } from "preact/hooks";
import { isTyping } from "../common/dom.js";
import type { SheetName, Stay } from "../state/stay.js";

/** Does what a key means to the room's frame. Returns false for a key that is the game's. Enter always is. */
function press(stay: Stay, key: string): boolean {
  const shown = stay.sheet.value;
  const toggle = (sheet: SheetName): void => stay.showSheet(shown === sheet ? null : sheet);
  if (key === "h" || key === "?") toggle("help");
  else if (key === "p" && stay.local) toggle("pause");
  else if (key === "t" && stay.chat && !document.querySelector("dialog[open]")) stay.chat.show(true);
  else return false;
  return true;
}

/** The frame's keys. A game against the computer also pauses when its tab is hidden. */
export function useRoomKeys(stay: Stay): void {
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape" && !event.isComposing && !stay.sheet.value) stay.chat?.show(false);
      if (isTyping(event) || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (press(stay, event.key.toLowerCase())) event.preventDefault();
    };
    const onVisibility = (): void => {
      if (document.hidden && stay.local && !stay.sheet.value) stay.showSheet("pause");
    };
    addEventListener("keydown", onKey, mounted);
    document.addEventListener("visibilitychange", onVisibility, mounted);
    // The tab may have been hidden while the game was fetched.
    onVisibility();
    return () => mounted.abort();
  }, [stay]);
}
