import type { Follow, View } from "@arcade/agar-engine";
import { neighbourOf } from "@arcade/agar-engine/internal";

/** Whom a watcher's key asks to follow after `current`, or undefined if it is no such key. */
export function followFor(key: string, view: View | null | undefined, current: Follow): Follow | undefined {
  const neighbour = (by: 1 | -1): Follow => (view ? neighbourOf(view, current, by) : current);
  if (key === "f") return "leader";
  if (key === "b") return null;
  if (key === "right" || key === "tab") return neighbour(1);
  return key === "left" || key === "shift-tab" ? neighbour(-1) : undefined;
}
