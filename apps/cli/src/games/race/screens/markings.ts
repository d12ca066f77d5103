import { type Car, Cell, cellAt, type Move, type Point, type Race } from "@arcade/racetrack";
import { type BestLine, pathTo } from "@arcade/racetrack/internal";
import type { Canvas, Style } from "../../../terminal/canvas.js";
import { mix, THEME } from "../../../terminal/color.js";
import type { Board } from "./board.js";
import { CRASH_MARK } from "../../../../../../packages/play/src/race/commentary.js";
import { carStyle } from "./dashboard.js";
import { optionFor, optionsOf } from "../../../../../../packages/play/src/race/options.js";
import type { Pacer } from "../../../../../../packages/play/src/race/playback.js";
import { CAR_COLORS, GHOST_COLOR, GROUND, OUTLOOKS } from "../../../../../../packages/play/src/race/colors.js";
import { withStandIns } from "./stand-in.js";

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
    private readonly pacer: Pacer,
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
        const seen = turn === history.length - 1 ? this.pacer.doneBy(car) : 1;
        for (const cell of path.slice(0, Math.floor(path.length * seen))) this.onRoad(cell, "·", { fg, bg });
        this.onRoad(from, "•", { fg, bg });
      }
    }
  }

  line({ stops }: BestLine): void {
    for (const stop of stops) this.onRoad(stop, "◦", { fg: GHOST_COLOR, bold: true });
  }

  /** The ghost has made as many moves as its rival, and slides along with it. */
  ghost({ from, stops }: BestLine, rival: Car): void {
    if (stops.length === 0) return;
    const made = Math.min(rival.history.length, stops.length);
    const path = made > 0 ? pathTo(stops[made - 2] ?? from, stops[made - 1]) : [];
    const done = made < rival.history.length ? 1 : this.pacer.doneBy(rival);
    const cell = path[Math.floor(done * path.length)] ?? stops[made - 1] ?? from;
    this.board.mark(this.canvas, cell, "◊", { fg: THEME.background, bg: GHOST_COLOR, bold: true });
  }

  /** An arrow on the cell that each car would coast to. */
  velocities(): void {
    for (const [index, car] of this.race.cars.entries()) {
      const { x, y, vx, vy, crashed } = this.pacer.shown(car);
      const heading = HEADINGS.at(Math.round((4 * Math.atan2(vy, vx)) / Math.PI)) ?? "";
      if (!crashed) this.onRoad({ x: x + vx, y: y + vy }, heading, { fg: CAR_COLORS[index], bold: true });
    }
  }

  /** The nine landing cells, and the way to the selected one. */
  landings(selected: Move): void {
    const { board, canvas, race } = this;
    const { landing } = optionFor(race, selected);
    const fg = CAR_COLORS[race.cars.indexOf(race.current)];
    for (const cell of pathTo(race.current, landing)) board.mark(canvas, cell, "•", { fg, bold: true });
    if (landing.outcome === "crash") board.mark(canvas, landing, OUTLOOKS.crash.mark, { fg: THEME.bad, bold: true });
    for (const option of optionsOf(race).filter(({ outlook }) => outlook === "finish")) {
      const { mark, color, shade } = OUTLOOKS.finish;
      if (!board.shows(option.target)) board.mark(canvas, option.landing, mark, { fg: color, bg: shade });
    }
    for (const { move, target, outlook } of optionsOf(race)) {
      if (!board.shows(target)) continue;
      const { mark, color, shade } = OUTLOOKS[outlook];
      const style = move === selected ? { fg: THEME.background, bg: color, bold: true } : { fg: color, bg: shade };
      board.mark(canvas, target, mark, style);
      if (move === selected) board.bracket(canvas, target, style);
    }
  }

  cars(): void {
    const cars = this.race.cars.map((car, index) => ({ car: this.pacer.shown(car), index }));
    // Wrecks first, so that a car that was hit still shows.
    for (const { car, index } of cars.sort((a, b) => Number(b.car.crashed) - Number(a.car.crashed))) {
      const char = car.crashed ? CRASH_MARK : withStandIns(car.id, this.race.track);
      this.board.mark(this.canvas, car, char, carStyle(car, index));
    }
  }

  private onRoad(cell: Point, char: string, style: Style): void {
    if (cellAt(this.race.track, cell.x, cell.y) === Cell.Road) this.board.mark(this.canvas, cell, char, style);
  }
}
