import type { RaceControls, StatusLine } from "@arcade/play/race";
import { CAR_COLORS, CRASH_MARK, GHOST_COLOR, listOptions, OUTLOOKS } from "@arcade/play/race";
import { type Car, MOVES, type Race } from "@arcade/racetrack";
import { toDigit } from "@arcade/racetrack/internal";
import type { Area, Canvas, Style } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { wrap } from "../../../terminal/text.js";
import { replaceEmoji } from "./car-letters.js";

/** Rows below the track: as many as a keypad has. */
export const DASHBOARD_ROWS = 3;

/** Columns, each with the gap after it. */
const KEYPAD_WIDTH = 11;
const CARS_WIDTH = 30;
const MESSAGE_WIDTH = 37;

/** The dashboard stays together in the middle of a wide window. */
const MAX_WIDTH = 100;

const TONES: Record<NonNullable<StatusLine["tone"]>, Style> = {
  safe: { fg: OUTLOOKS.safe.color },
  doomed: { fg: OUTLOOKS.doomed.color },
  crash: { fg: OUTLOOKS.crash.color },
  finish: { fg: OUTLOOKS.finish.color },
  heading: { bold: true },
  result: { fg: THEME.accent, bold: true },
  best: { fg: THEME.good, bold: true },
  quiet: { fg: THEME.dim },
  busy: { fg: THEME.accent },
  hint: { fg: GHOST_COLOR },
  warning: { fg: THEME.bad },
};

/** What is said of a car where all cars have a row each, and where three share one. */
export interface CarNote {
  full: string;
  brief: string;
}

export function carStyle({ crashed }: Pick<Car, "crashed">, index: number): Style {
  return { fg: THEME.background, bg: crashed ? THEME.bad : CAR_COLORS[index], bold: true };
}

/** The strip below the track: the keypad if a person drives, up to three lines of text, the cars, and a lone car's stakes. */
export function drawDashboard(
  canvas: Canvas,
  controls: RaceControls,
  lines: readonly StatusLine[],
  notes: readonly CarNote[],
  stakes?: StatusLine | null,
): void {
  const { race, driving } = controls;
  const width = Math.min(canvas.width - 2, MAX_WIDTH);
  const [left, y] = [(canvas.width - width) >> 1, canvas.height - 1 - DASHBOARD_ROWS];
  const x = left + (driving ? KEYPAD_WIDTH : 0);
  const carsWidth = width >= KEYPAD_WIDTH + MESSAGE_WIDTH + CARS_WIDTH ? CARS_WIDTH : 0;
  const carsX = left + width - carsWidth;
  if (driving) drawKeypad(canvas, left, y, controls);
  for (const [row, { text, tone }] of lines.entries()) {
    canvas.text(x, y + row, replaceEmoji(text, race.track), tone ? TONES[tone] : {}, carsX - x - 1);
  }
  if (carsWidth > 0) drawCars(canvas, { x: carsX, y, width: carsWidth, height: DASHBOARD_ROWS }, race, notes);
  if (!stakes || carsWidth === 0) return;
  for (const [row, line] of wrap(stakes.text, carsWidth)
    .slice(0, DASHBOARD_ROWS - 1)
    .entries()) {
    canvas.text(carsX, y + 1 + row, line, TONES[stakes.tone ?? "quiet"]);
  }
}

/** The strip with nothing but text. */
export function drawLines(canvas: Canvas, lines: readonly StatusLine[]): void {
  const width = Math.min(canvas.width - 2, MAX_WIDTH);
  for (const [row, { text, tone }] of lines.entries()) {
    canvas.text(
      (canvas.width - width) >> 1,
      canvas.height - 1 - DASHBOARD_ROWS + row,
      text,
      tone ? TONES[tone] : {},
      width,
    );
  }
}

function drawKeypad(canvas: Canvas, x: number, y: number, { selected, race, onTurn }: RaceControls): void {
  const options = onTurn ? listOptions(race) : [];
  for (const [index, move] of MOVES.entries()) {
    const option = options.at(index);
    const { mark, color } = option ? OUTLOOKS[option.outlook] : { mark: " ", color: THEME.dim };
    const [text, style] =
      move === selected
        ? [`[${toDigit(move)}]`, { fg: THEME.background, bg: color, bold: true }]
        : [` ${toDigit(move)}${mark}`, { fg: color, bg: THEME.panel }];
    canvas.text(x + 3 * (index % 3), y + Math.floor(index / 3), text, style);
  }
}

/** One column of cars with their full notes, or up to three with the brief ones. */
function drawCars(canvas: Canvas, area: Area, race: Race, notes: readonly CarNote[]): void {
  const roomy = race.cars.length <= area.height;
  for (const [index, car] of race.cars.entries()) {
    const x = area.x + (area.width / 3) * Math.floor(index / area.height);
    const y = area.y + (index % area.height);
    const text = roomy ? notes[index].full : car.crashed ? CRASH_MARK : notes[index].brief;
    const id = replaceEmoji(car.id, race.track);
    const end = canvas.text(x, y, roomy ? ` ${id} ` : id, carStyle(car, index));
    canvas.text(
      end + 1,
      y,
      text,
      { fg: car.crashed ? THEME.bad : THEME.dim },
      roomy ? area.width - 4 : area.width / 3 - 3,
    );
  }
}
