import { count } from "@arcade/play/common";
import { type Car, Cell, type Move, type Race, type RaceResult } from "@arcade/racetrack";
import type { BestLine, Hint } from "@arcade/racetrack/internal";
import { THEME } from "../../../terminal/color.js";
import { describeHint, describeScore, nameOf, placeOf, velocityOf } from "../../../../../../packages/play/src/race/commentary.js";
import type { Line } from "./dashboard.js";
import type { Errand } from "../../../../../../packages/play/src/race/search-task.js";
import { optionFor } from "../../../../../../packages/play/src/race/options.js";
import { GHOST_COLOR, OUTLOOKS } from "../../../../../../packages/play/src/race/colors.js";

export const LEGEND: Line = {
  text: Object.entries(OUTLOOKS)
    .map(([outlook, { mark }]) => `${mark} ${outlook}`)
    .join("  "),
  fg: THEME.dim,
};

export const WRONG_WAY: Line = { text: "Wrong way: follow the line's arrows", fg: THEME.bad };

export const GHOST_LEGEND: Line = { text: "The ghost ◊ drives the best line ◦", fg: GHOST_COLOR };

const HEADINGS = [
  [Cell.FinishRight, "right"],
  [Cell.FinishLeft, "left"],
  [Cell.FinishDown, "down"],
  [Cell.FinishUp, "up"],
] as const;

/** What wins. The finish line's arrows say the way too, but on a circuit the cars' markings cover them at the start. */
export function goalOf({ track: { cells }, starts }: Race): string {
  const ways = HEADINGS.filter(([cell]) => cells.includes(cell)).map(([, way]) => way);
  const task = starts.some(({ crossings }) => crossings < 0) ? "Drive a whole lap first" : "Cross the line first";
  return `${task}, ${ways.length === 1 ? `heading ${ways[0]}` : "along its arrows"}`;
}

/** Whose move it is, and what the selected one does. */
export function moveLines(race: Race, selected: Move): Line[] {
  const { landing, outlook } = optionFor(race, selected);
  const texts = {
    safe: `To ${placeOf(landing)}, velocity ${velocityOf(landing)}`,
    doomed: "Doomed: too fast to stop in time",
    crash: `Crashes at ${placeOf(landing)}`,
    finish: `Finishes at ${placeOf(landing)}`,
  };
  return [
    { text: `Car ${race.current.id}, your move: ${nameOf(selected)}`, bold: true },
    { text: texts[outlook], fg: OUTLOOKS[outlook].color },
  ];
}

export function hintLine(hint: Hint): Line {
  return { text: describeHint(hint), fg: hint.move ? GHOST_COLOR : THEME.bad };
}

export function progressLine({ title, progress }: Errand): Line {
  return { text: progress ? `${title}: ${count(progress.moves, "move")} deep…` : `${title}…`, fg: THEME.accent };
}

/** Who won, and how `car` did against its best line. */
export function resultLines(result: RaceResult, car: Car, best: BestLine | null): Line[] {
  const text = result.kind === "none" ? "No winner" : `Winner: car ${result.winner}`;
  return [{ text, fg: THEME.accent, bold: true }, best ? scoreLine(car, best.moves.length) : { text: "" }];
}

function scoreLine(car: Car, best: number): Line {
  const text = describeScore(car, best);
  if (best === 0) return { text, fg: THEME.dim };
  return car.history.at(-1)?.outcome === "finish" && car.history.length === best
    ? { text, fg: THEME.good, bold: true }
    : { text };
}
