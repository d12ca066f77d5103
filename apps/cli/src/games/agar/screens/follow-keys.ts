import type { Follow, View } from "@arcade/agar-engine";
import { findNeighbour } from "@arcade/play/agar";

/** Whom a watcher's key asks to follow after `current`, or undefined if it is no such key. */
export function readFollowKey(key: string, view: View | null, current: Follow): Follow | undefined {
  if (key === "f") return "leader";
  if (key === "b") return null;
  if (key === "right" || key === "tab") return findNeighbour(view, current, 1);
  return key === "left" || key === "shift-tab" ? findNeighbour(view, current, -1) : undefined;
}
