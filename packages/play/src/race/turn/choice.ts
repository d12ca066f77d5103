import type { Motion, Move, Outlook, Point, Race } from "@arcade/racetrack";
import { findOption } from "./landing-cells.js";

/** A line of text, and the kind of thing that it says, by which a view styles it. */
export interface StatusLine {
  text: string;
  tone?: Outlook | "heading" | "result" | "best" | "quiet" | "busy" | "hint" | "warning";
}

export const WRONG_WAY: StatusLine = { text: "Wrong way: follow the line's arrows", tone: "warning" };

/** Two lines: whose move it is, and what the selected one does. */
export function describeChoice(race: Race, selected: Move): StatusLine[] {
  const { landing, outlook } = findOption(race, selected);
  const texts = {
    safe: `To ${formatPlace(landing)}, velocity ${formatVelocity(landing)}`,
    doomed: "Doomed: too fast to stop in time",
    crash: `Crashes at ${formatPlace(landing)}`,
    finish: `Finishes at ${formatPlace(landing)}`,
  };
  const heading = `Car ${race.current.id}, your move: ${nameMove(selected)}`;
  return [
    { text: heading, tone: "heading" },
    { text: texts[outlook], tone: outlook },
  ];
}

/** A move as the screen calls it. */
export function nameMove(move: Move): string {
  return move === "NONE" ? "coast" : move.toLowerCase().replace("_", "-");
}

export function formatPlace({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function formatVelocity({ vx, vy }: Motion): string {
  return formatPlace({ x: vx, y: vy });
}
