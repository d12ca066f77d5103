import { type Car, MOVES, type Move } from "@arcade/racetrack";
import { digitOf } from "@arcade/racetrack/internal";
import type { Area, Canvas, Style } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { CRASH_MARK, describeListEnd, velocityOf } from "../../../../../../packages/play/src/race/commentary.js";
import type { Option } from "../../../../../../packages/play/src/race/options.js";
import { CAR_COLORS, OUTLOOKS } from "../../../../../../packages/play/src/race/colors.js";
import type { Heat } from "../setup/session.js";
import { withStandIns } from "./stand-in.js";

/** Rows below the track: as many as a keypad has. */
export const DASHBOARD_ROWS = 3;

/** Columns, each with the gap after it. */
const KEYPAD_WIDTH = 11;
const CARS_WIDTH = 30;
const MESSAGE_WIDTH = 37;

/** The dashboard stays together in the middle of a wide window. */
const MAX_WIDTH = 100;

export interface Line extends Style {
  text: string;
}

export interface Keypad {
  selected: Move;
  /** In the order of the keys, from the top left; none while another car moves. */
  options: readonly Option[];
}

export function carStyle({ crashed }: Car, index: number): Style {
  return { fg: THEME.background, bg: crashed ? THEME.bad : CAR_COLORS[index], bold: true };
}

/** The strip below the track: the keypad if a person drives, up to three lines of text, and the cars. */
export function drawDashboard(canvas: Canvas, heat: Heat, lines: readonly Line[], keypad: Keypad | null): void {
  const width = Math.min(canvas.width - 2, MAX_WIDTH);
  const [left, y] = [(canvas.width - width) >> 1, canvas.height - 1 - DASHBOARD_ROWS];
  const x = left + (keypad ? KEYPAD_WIDTH : 0);
  const carsWidth = width >= KEYPAD_WIDTH + MESSAGE_WIDTH + CARS_WIDTH ? CARS_WIDTH : 0;
  const carsX = left + width - carsWidth;
  if (keypad) drawKeypad(canvas, left, y, keypad);
  for (const [row, line] of lines.entries()) {
    canvas.text(x, y + row, withStandIns(line.text, heat.race.track), line, carsX - x - 1);
  }
  if (carsWidth > 0) drawCars(canvas, { x: carsX, y, width: carsWidth, height: DASHBOARD_ROWS }, heat);
}

function drawKeypad(canvas: Canvas, x: number, y: number, { selected, options }: Keypad): void {
  for (const [index, move] of MOVES.entries()) {
    const option = options.at(index);
    const { mark, color } = option ? OUTLOOKS[option.outlook] : { mark: " ", color: THEME.dim };
    const [text, style] =
      move === selected
        ? [`[${digitOf(move)}]`, { fg: THEME.background, bg: color, bold: true }]
        : [` ${digitOf(move)}${mark}`, { fg: color, bg: THEME.panel }];
    canvas.text(x + 3 * (index % 3), y + Math.floor(index / 3), text, style);
  }
}

/** One column of cars with their velocities, or up to three without. */
function drawCars(canvas: Canvas, area: Area, { race, drivers }: Heat): void {
  const roomy = race.cars.length <= area.height;
  for (const [index, car] of race.cars.entries()) {
    const x = area.x + (area.width / 3) * Math.floor(index / area.height);
    const y = area.y + (index % area.height);
    const name = drivers.get(car.id)?.name ?? "";
    const state = car.crashed ? "crashed" : (describeListEnd(car, drivers) ?? `velocity ${velocityOf(car)}`);
    const text = roomy ? `${name.padEnd(7)}${state}` : car.crashed ? CRASH_MARK : name;
    const id = withStandIns(car.id, race.track);
    const end = canvas.text(x, y, roomy ? ` ${id} ` : id, carStyle(car, index));
    canvas.text(end + 1, y, text, { fg: car.crashed ? THEME.bad : THEME.dim }, area.width - 4);
  }
}
