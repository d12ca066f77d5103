import type { Follow, View } from "@arcade/agar-engine";
import type { FollowTrail } from "@arcade/play/agar";

/** Whom a watcher's key asks to follow after `current`, or undefined if it is no such key. */
export function readFollowKey(key: string, trail: FollowTrail, view: View | null, current: Follow): Follow | undefined {
  if (key === "f") return "leader";
  if (key === "b") return null;
  if (key === "right" || key === "tab") return trail.step(view, current, 1);
  return key === "left" || key === "shift-tab" ? trail.step(view, current, -1) : undefined;
}
