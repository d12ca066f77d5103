import type { Gliding, RaceControls } from "@arcade/play/race";
import { CAR_COLORS, CRASH_MARK, findOption, GHOST_COLOR, GROUND, listOptions, OUTLOOKS } from "@arcade/play/race";
import { Cell, cellAt, type Move, type Point, type Race } from "@arcade/racetrack";
import { isRunning, pathTo } from "@arcade/racetrack/internal";
import type { Canvas, Style } from "../../../terminal/canvas.js";
import { mix, THEME } from "../../../terminal/color.js";
import type { Board } from "./board.js";
import { replaceEmoji } from "./car-letters.js";
import { carStyle } from "./dashboard.js";

/** Turns that a trail lasts: a whole lap of most tracks, and little work for a frame. */
const TRAIL_TURNS = 100;

/** By eighths of a turn, clockwise from the right. */
const HEADINGS = "→↘↓↙←↖↑↗";

const GHOST: Style = { fg: THEME.background, bg: GHOST_COLOR, bold: true };

/** What helps a person: the stops of a hint's or the ghost's line, and where the ghost is. */
export interface Aids {
  line?: readonly Point[];
  ghost?: Point;
}

/** All that lies on the ground of a board. What is drawn later lies on top. */
export function drawMarkings(canvas: Canvas, board: Board, controls: RaceControls, { line = [], ghost }: Aids): void {
  const { playback, race } = controls;
  const onRoad = (cell: Point, char: string, style: Style): void => {
    if (cellAt(race.track, cell.x, cell.y) === Cell.Road) board.mark(canvas, cell, char, style);
  };
  drawTrails(onRoad, race, playback);
  for (const stop of line) onRoad(stop, "◦", { fg: GHOST_COLOR, bold: true });
  const cars = race.cars.map((car, index) => ({ car: playback.shown(car), index }));
  // An arrow on the cell that each car would coast to.
  for (const { car, index } of cars.filter(({ car }) => isRunning(car) && !race.result)) {
    const heading = HEADINGS.at(Math.round((4 * Math.atan2(car.vy, car.vx)) / Math.PI)) ?? "";
    onRoad({ x: car.x + car.vx, y: car.y + car.vy }, heading, { fg: CAR_COLORS[index], bold: true });
  }
  board.drawScrollMarks(canvas, { fg: THEME.text, bg: THEME.panel });
  if (ghost) board.mark(canvas, ghost, "◊", GHOST);
  if (controls.choosing) drawLandings(canvas, board, race, controls.selected);
  // Wrecks first, so that a car that was hit still shows.
  for (const { car, index } of cars.sort((a, b) => Number(b.car.crashed) - Number(a.car.crashed))) {
    board.mark(canvas, car, car.crashed ? CRASH_MARK : replaceEmoji(car.id, race.track), carStyle(car, index));
  }
}

/** A line in each car's colour, with a dot where each move began. */
function drawTrails(mark: (cell: Point, char: string, style: Style) => void, race: Race, playback: Gliding): void {
  for (const [index, car] of race.cars.entries()) {
    const { history } = car;
    const style = { fg: CAR_COLORS[index], bg: mix(GROUND.road, CAR_COLORS[index], 0.16) };
    for (let turn = Math.max(0, history.length - TRAIL_TURNS); turn < history.length; turn++) {
      const from = history[turn - 1] ?? race.track.cars[index];
      const path = pathTo(from, history[turn]);
      const seen = turn === history.length - 1 ? playback.doneBy(car) : 1;
      for (const cell of path.slice(0, Math.floor(path.length * seen))) mark(cell, "·", style);
      mark(from, "•", style);
    }
  }
}

/** The nine landing cells, and the way to the selected one. */
function drawLandings(canvas: Canvas, board: Board, race: Race, selected: Move): void {
  const { landing } = findOption(race, selected);
  const fg = CAR_COLORS[race.cars.indexOf(race.current)];
  for (const cell of pathTo(race.current, landing)) board.mark(canvas, cell, "•", { fg, bold: true });
  if (landing.outcome === "crash") board.mark(canvas, landing, OUTLOOKS.crash.mark, { fg: THEME.bad, bold: true });
  for (const option of listOptions(race).filter(({ outlook }) => outlook === "finish")) {
    const { mark, color, shade } = OUTLOOKS.finish;
    if (!board.shows(option.target)) board.mark(canvas, option.landing, mark, { fg: color, bg: shade });
  }
  for (const { move, target, outlook } of listOptions(race)) {
    if (!board.shows(target)) continue;
    const { mark, color, shade } = OUTLOOKS[outlook];
    const style = move === selected ? { fg: THEME.background, bg: color, bold: true } : { fg: color, bg: shade };
    board.mark(canvas, target, mark, style);
    if (move === selected) board.bracket(canvas, target, style);
  }
}
