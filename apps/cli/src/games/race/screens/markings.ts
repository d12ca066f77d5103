import type { RacePlayback } from "@arcade/play/race";
import { CAR_COLORS, CRASH_MARK, findOption, GHOST_COLOR, GROUND, listOptions, OUTLOOKS } from "@arcade/play/race";
import { type Car, Cell, cellAt, type Move, type Point, type Race } from "@arcade/racetrack";
import { type BestLine, pathTo } from "@arcade/racetrack/internal";
import type { Canvas, Style } from "../../../terminal/canvas.js";
import { mix, THEME } from "../../../terminal/color.js";
import type { Board } from "./board.js";
import { carStyle } from "./dashboard.js";
import { replaceEmoji } from "./stand-in.js";

/** Turns that a trail lasts: a whole lap of most tracks, and little work for a frame. */
const TRAIL_TURNS = 100;

/** By eighths of a turn, clockwise from the right. */
const HEADINGS = "→↘↓↙←↖↑↗";

/** All that is drawn on the ground of a board in one frame. What is drawn later lies on top. */
export class Markings {
  constructor(
    private readonly canvas: Canvas,
    private readonly board: Board,
    private readonly race: Race,
    private readonly playback: RacePlayback,
  ) {}

  /** A line in each car's colour, with a dot where each move began. */
  trails(): void {
    for (const [index, car] of this.race.cars.entries()) {
      const { history } = car;
      const fg = CAR_COLORS[index];
      const bg = mix(GROUND.road, fg, 0.16);
      for (let turn = Math.max(0, history.length - TRAIL_TURNS); turn < history.length; turn++) {
        const from = history[turn - 1] ?? this.race.track.cars[index];
        const path = pathTo(from, history[turn]);
        const seen = turn === history.length - 1 ? this.playback.doneBy(car) : 1;
        for (const cell of path.slice(0, Math.floor(path.length * seen))) this.onRoad(cell, "·", { fg, bg });
        this.onRoad(from, "•", { fg, bg });
      }
    }
  }

  line({ stops }: BestLine): void {
    for (const stop of stops) this.onRoad(stop, "◦", { fg: GHOST_COLOR, bold: true });
  }

  ghost(lap: BestLine, rival: Car): void {
    if (lap.stops.length === 0) return;
    const cell = this.playback.locateGhost(lap, rival);
    this.board.mark(this.canvas, cell, "◊", { fg: THEME.background, bg: GHOST_COLOR, bold: true });
  }

  /** An arrow on the cell that each car would coast to. */
  velocities(): void {
    for (const [index, car] of this.race.cars.entries()) {
      const { x, y, vx, vy, crashed } = this.playback.shown(car);
      const heading = HEADINGS.at(Math.round((4 * Math.atan2(vy, vx)) / Math.PI)) ?? "";
      if (!crashed) this.onRoad({ x: x + vx, y: y + vy }, heading, { fg: CAR_COLORS[index], bold: true });
    }
  }

  /** The nine landing cells, and the way to the selected one. */
  landings(selected: Move): void {
    const { board, canvas, race } = this;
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

  cars(): void {
    const cars = this.race.cars.map((car, index) => ({ car: this.playback.shown(car), index }));
    // Wrecks first, so that a car that was hit still shows.
    for (const { car, index } of cars.sort((a, b) => Number(b.car.crashed) - Number(a.car.crashed))) {
      const char = car.crashed ? CRASH_MARK : replaceEmoji(car.id, this.race.track);
      this.board.mark(this.canvas, car, char, carStyle(car, index));
    }
  }

  private onRoad(cell: Point, char: string, style: Style): void {
    if (cellAt(this.race.track, cell.x, cell.y) === Cell.Road) this.board.mark(this.canvas, cell, char, style);
  }
}
