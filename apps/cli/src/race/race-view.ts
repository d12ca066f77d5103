import { accelerationOf, type Car, type Move, moveNamed, moveToward, type Point, pathTo } from "@arcade/racetrack";
import { drawKeyBar, drawTitleBar, type KeyHint } from "../terminal/bars.js";
import type { Canvas } from "../terminal/canvas.js";
import { THEME } from "../terminal/color.js";
import type { Key, View } from "../terminal/view.js";
import { Board } from "./board.js";
import { CRASH_MARK, placeOf, velocityOf, verdictOf } from "./commentary.js";
import { carStyle, DASHBOARD_ROWS, drawDashboard, type Line } from "./dashboard.js";
import { Pacer } from "./pacer.js";
import { CAR_COLORS } from "./palette.js";
import type { Heat, Sequel } from "./session.js";

const WAYS: readonly Move[] = ["UP", "LEFT", "DOWN", "RIGHT"];
const directions = (...keys: string[]): ReadonlyMap<string, Point> =>
  new Map(keys.map((key, index) => [key, accelerationOf(WAYS[index])]));

const ARROW_KEYS = directions("up", "left", "down", "right");
const SCROLL_KEYS = directions("w", "a", "s", "d");
const SCROLL_CELLS = 4;

/** Multiples of the normal pace. */
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** How a preview shows each outcome. */
const LANDINGS = {
  moved: { mark: "+", color: THEME.good, verb: "Goes to" },
  crash: { mark: "!", color: THEME.bad, verb: "Crashes at" },
  finish: { mark: "*", color: THEME.good, verb: "Finishes at" },
} as const;

/** A race on the full screen, for those who drive and those who watch. */
export class RaceView implements View {
  private readonly board: Board;
  private readonly pacer: Pacer;
  private selected: Move = "NONE";
  private lastKey = "";
  private paused = false;
  private speed = SPEEDS.indexOf(1);
  /** Whether the person has scrolled away; their next move brings the car back in sight. */
  private browsing = false;

  constructor(
    private readonly heat: Heat,
    private readonly finish: (sequel: Sequel) => void,
  ) {
    this.board = new Board(heat.race.track);
    this.pacer = new Pacer(heat);
  }

  frame(elapsedMs: number): void {
    if (!this.paused) this.pacer.advance(elapsedMs * SPEEDS[this.speed]);
  }

  key({ name }: Key): void {
    const typedTen = this.lastKey === "1" && name === "0";
    const scroll = SCROLL_KEYS.get(name);
    this.lastKey = name;
    this.browsing = scroll !== undefined;
    if (typedTen || name === "q" || name === "escape") this.finish("quit");
    else if (scroll) this.board.scroll(scroll.x * SCROLL_CELLS, scroll.y * SCROLL_CELLS);
    else if (this.heat.race.result) this.keyAfterRace(name);
    else if (this.pacer.people.length > 0) this.keyOfDriver(name);
    else this.keyOfSpectator(name);
  }

  draw(canvas: Canvas): void {
    const { board, pacer, heat } = this;
    const { race } = heat;
    const choosing = pacer.awaitsPerson && !pacer.sliding;
    board.fit({ x: 0, y: 1, width: canvas.width, height: canvas.height - 2 - DASHBOARD_ROWS });
    if (!this.browsing) board.reveal(pacer.shown(this.followed()));
    if (!this.browsing && choosing) board.reveal(race.preview(this.selected), 0);
    board.drawGround(canvas);
    board.drawScrollMarks(canvas, { fg: THEME.text, bg: THEME.panel });
    this.drawCars(canvas);
    if (choosing) this.drawPreview(canvas);

    const hasDriver = !race.result && pacer.people.length > 0;
    drawTitleBar(canvas, `Racetrack: ${heat.name}`, `round ${race.round}`);
    drawDashboard(canvas, heat, [...this.status(), { text: pacer.news }], hasDriver ? this.selected : null);
    drawKeyBar(canvas, this.hints());
    if (race.result && !pacer.sliding) {
      const style = { fg: THEME.background, bg: THEME.accent, bold: true };
      canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, style);
      canvas.centered(0, verdictOf(race.result, race), style);
    }
  }

  private keyOfDriver(name: string): void {
    const arrow = ARROW_KEYS.get(name);
    const { x, y } = accelerationOf(this.selected);
    if (arrow) this.selected = moveToward(x + arrow.x, y + arrow.y);
    else if (name !== "enter" && name !== "space") this.selected = moveNamed(name) ?? this.selected;
    else {
      this.pacer.hurry();
      if (this.pacer.awaitsPerson) this.pacer.play({ move: this.selected, status: "driving" });
      this.selected = "NONE";
    }
  }

  private keyOfSpectator(name: string): void {
    if (name === "space" || name === "p") this.paused = !this.paused;
    else if (name === "+" || name === "=") this.speed = Math.min(SPEEDS.length - 1, this.speed + 1);
    else if (name === "-") this.speed = Math.max(0, this.speed - 1);
  }

  private keyAfterRace(name: string): void {
    this.paused = false;
    if (name === "r") this.finish("again");
    else if (name === "n") this.finish("new");
  }

  /** The winner, else the person who moves now or moved last, else the first car that is on its way. */
  private followed(): Car {
    const { cars, current, result } = this.heat.race;
    const { people, sliding } = this.pacer;
    if (result || (people.includes(current) && !sliding)) return current;
    const before = people.findLast((car) => cars.indexOf(car) < cars.indexOf(current));
    const running = cars.filter(({ crashed }) => !crashed);
    const moving = running.find(({ history, vx, vy }) => history.at(-1)?.status === "driving" || vx !== 0 || vy !== 0);
    return before ?? people.at(-1) ?? moving ?? running[0];
  }

  private drawCars(canvas: Canvas): void {
    const cars = this.heat.race.cars.map((car, index) => ({ car: this.pacer.shown(car), index }));
    // Wrecks first, so that a car that was hit still shows.
    for (const { car, index } of cars.sort((a, b) => Number(b.car.crashed) - Number(a.car.crashed))) {
      this.board.mark(canvas, car, car.crashed ? CRASH_MARK : car.id, carStyle(car, index));
    }
  }

  private drawPreview(canvas: Canvas): void {
    const { race } = this.heat;
    const landing = race.preview(this.selected);
    const { mark, color } = LANDINGS[landing.outcome];
    const path = pathTo(race.current, landing);
    const fg = CAR_COLORS[race.cars.indexOf(race.current)];
    for (const cell of path) this.board.mark(canvas, cell, "•", { fg, bold: true });
    if (path.length > 0) this.board.mark(canvas, landing, mark, { fg: THEME.background, bg: color, bold: true });
  }

  /** The dashboard's first two lines. */
  private status(): [Line, Line] {
    const { race } = this.heat;
    const { current, result } = race;
    if (result && !this.pacer.sliding) {
      const text = result.kind === "none" ? "No winner" : `Winner: car ${result.winner}`;
      return [
        { text, fg: THEME.accent, bold: true },
        { text: `The race ended in round ${race.round}.`, fg: THEME.dim },
      ];
    }
    if (this.pacer.awaitsPerson) {
      const landing = race.preview(this.selected);
      const { verb, color } = LANDINGS[landing.outcome];
      const velocity = landing.outcome === "moved" ? `, velocity ${velocityOf(landing)}` : "";
      return [
        { text: `Car ${current.id}, your move: ${this.selected}`, bold: true },
        { text: `${verb} ${placeOf(landing)}${velocity}`, fg: color },
      ];
    }
    if (this.pacer.people.length > 0) return [{ text: `Next move: ${this.selected}`, fg: THEME.dim }, { text: "" }];
    return [
      { text: this.paused ? "Paused" : "Racing", bold: true },
      { text: `Speed x${SPEEDS[this.speed]}`, fg: THEME.dim },
    ];
  }

  private hints(): KeyHint[] {
    const scroll: KeyHint[] = this.board.scrolls ? [["wasd", "look round"]] : [];
    const leave: KeyHint = ["q", "leave"];
    if (this.heat.race.result) return [["r", "race again"], ["n", "new race"], ...scroll, leave];
    if (this.pacer.people.length === 0) return [["Space", "pause"], ["+ -", "speed"], ...scroll, leave];
    return [["1-9 ←↑↓→", "pick a move"], ["Enter", "play it"], ...scroll, ["10 or q", "leave"]];
  }
}
