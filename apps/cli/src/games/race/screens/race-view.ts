import { accelerationOf, type Car, type Move, moveToward, type Point } from "@arcade/racetrack";
import { isWrongWay, moveNamed } from "@arcade/racetrack/internal";
import { messageOf } from "../../../command/errors.js";
import { drawKeyBar, drawTitleBar, type KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { textWidth, wrap } from "../../../terminal/text.js";
import type { Key, Mouse, Stage, View } from "../../../terminal/view.js";
import { Board } from "./board.js";
import { Coach } from "../../../../../../packages/play/src/race/hints.js";
import { nameOf, verdictOf } from "../../../../../../packages/play/src/race/commentary.js";
import { DASHBOARD_ROWS, drawDashboard, type Line } from "./dashboard.js";
import type { Errand } from "../../../../../../packages/play/src/race/search-task.js";
import { Markings } from "./markings.js";
import { optionAt, optionFor, optionsOf } from "../../../../../../packages/play/src/race/options.js";
import { Pacer } from "../../../../../../packages/play/src/race/playback.js";
import type { Heat, Sequel } from "../setup/session.js";
import { withStandIns } from "./stand-in.js";
import { GHOST_LEGEND, goalOf, hintLine, LEGEND, moveLines, progressLine, resultLines, WRONG_WAY } from "./status.js";

const WAYS: readonly Move[] = ["UP", "LEFT", "DOWN", "RIGHT"];
const directions = (...keys: string[]): ReadonlyMap<string, Point> =>
  new Map(keys.map((key, index) => [key, accelerationOf(WAYS[index])]));

const ARROW_KEYS = directions("up", "left", "down", "right");
const SCROLL_KEYS = directions("w", "a", "s", "d");
const SCROLL_CELLS = 4;

/** Multiples of the normal pace. */
const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A race on the full screen, for those who drive and those who watch. */
export class RaceView implements View {
  private readonly board: Board;
  private readonly pacer: Pacer;
  private readonly coach: Coach;
  private readonly goal: string;
  private selected: Move = "NONE";
  private lastKey = "";
  private speed = SPEEDS.indexOf(1);
  private showsGhost = false;
  /** Why a search failed. It shows until the next key. */
  private failure = "";
  /** Whether the person has scrolled away; their next move brings the car back in sight. */
  private browsing = false;

  constructor(
    private readonly heat: Heat,
    private readonly stage: Stage<Sequel>,
  ) {
    const onFailure = (error: unknown): void => {
      this.failure = messageOf(error);
    };
    this.board = new Board(heat.race.track);
    this.goal = goalOf(heat.race);
    this.pacer = new Pacer(heat, onFailure);
    this.coach = new Coach(heat, onFailure);
  }

  frame(elapsedMs: number): void {
    for (const errand of this.errands) errand.advance(elapsedMs);
    this.pacer.advance(elapsedMs * SPEEDS[this.speed]);
    if (this.pacer.awaitsPerson) this.coach.seekHint((move) => (this.selected = move));
    else if (!this.driving) this.coach.dropHint();
  }

  close(): void {
    for (const errand of this.errands) errand.cancel();
  }

  key({ name }: Key): void {
    const typedTen = this.lastKey === "1" && name === "0";
    const scroll = SCROLL_KEYS.get(name);
    this.lastKey = name;
    this.browsing = false;
    this.failure = "";
    if (name === "c" || (name === "escape" && this.slowErrand)) this.cancelSearches();
    else if (typedTen || name === "q" || name === "escape") this.stage.finish("quit");
    else if (scroll) this.browse(scroll);
    else if (name === "u" || name === "backspace") this.undo();
    else if (name === "g") this.toggleGhost();
    else if (this.heat.race.result) this.keyAfterRace(name);
    else if (this.driving) this.keyOfDriver(name);
    else this.keyOfSpectator(name);
  }

  mouse(mouse: Mouse): void {
    if (mouse.action === "wheel-up") this.browse(accelerationOf("UP"));
    if (mouse.action === "wheel-down") this.browse(accelerationOf("DOWN"));
    if (mouse.action === "wheel-left") this.browse(accelerationOf("LEFT"));
    if (mouse.action === "wheel-right") this.browse(accelerationOf("RIGHT"));
    const clicked = mouse.action === "down" && mouse.button === "left";
    const cell = this.choosing && (clicked || mouse.action === "move") && this.board.cellUnder(mouse);
    const option = cell && optionAt(this.heat.race, cell);
    if (!option) return;
    this.selected = option.move;
    if (clicked) this.playSelected();
  }

  draw(canvas: Canvas): void {
    const { pacer, heat, selected } = this;
    const { race } = heat;
    this.drawBoard(canvas);
    this.drawTitle(canvas);
    const options = pacer.awaitsPerson ? optionsOf(race) : [];
    drawDashboard(canvas, heat, [...this.status(), this.remark()], this.driving ? { selected, options } : null);
    drawKeyBar(canvas, this.hints());
    if (race.result && !pacer.sliding)
      drawBanner(canvas, [withStandIns(verdictOf(race.result, race), race.track)], THEME.accent);
    if (this.failure) drawBanner(canvas, wrap(this.failure, canvas.width - 2), THEME.bad);
  }

  /** Whether the keys steer a car. */
  private get driving(): boolean {
    return !this.heat.race.result && !this.pacer.paused && this.pacer.people.length > 0;
  }

  private get choosing(): boolean {
    return this.pacer.awaitsPerson && !this.pacer.sliding;
  }

  private get errands(): Errand[] {
    return [this.pacer.errand, this.coach.errand];
  }

  private get slowErrand(): Errand | undefined {
    return this.errands.find(({ slow }) => slow);
  }

  private keyOfDriver(name: string): void {
    const arrow = ARROW_KEYS.get(name);
    const { x, y } = accelerationOf(this.selected);
    if (arrow) this.selected = moveToward(x + arrow.x, y + arrow.y);
    else if (name === "enter" || name === "space") this.playSelected();
    else if (name === "h") this.coach.wantHint();
    else this.selected = moveNamed(name) ?? this.selected;
  }

  private keyOfSpectator(name: string): void {
    if (name === "space" || name === "p") this.pacer.paused = !this.pacer.paused;
    else if (name === "+" || name === "=") this.speed = Math.min(SPEEDS.length - 1, this.speed + 1);
    else if (name === "-") this.speed = Math.max(0, this.speed - 1);
  }

  private keyAfterRace(name: string): void {
    this.pacer.paused = false;
    if (name === "r") this.stage.finish("again");
    else if (name === "n") this.stage.finish("new");
  }

  private playSelected(): void {
    // An Enter that overtakes the hint would play some other move.
    if (this.coach.owesHint) return;
    this.coach.dropHint();
    this.pacer.enter(this.selected);
    this.selected = "NONE";
    this.browsing = false;
  }

  private undo(): void {
    const move = this.pacer.undo();
    if (!move) return;
    this.coach.dropHint();
    this.selected = move;
    this.speed = SPEEDS.indexOf(1);
  }

  private toggleGhost(): void {
    this.showsGhost = !this.showsGhost;
    if (!this.coach.errand.running) this.coach.retryLaps();
  }

  private cancelSearches(): void {
    this.coach.cancel();
    if (this.pacer.errand.running) this.pacer.halt();
  }

  private browse({ x, y }: Point): void {
    this.browsing = true;
    this.board.scroll(x * SCROLL_CELLS, y * SCROLL_CELLS);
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

  /** The car that is measured against its best line: a person's, if there is one. */
  private pupil(): Car {
    const followed = this.followed();
    const people = this.heat.race.cars.filter((car) => this.pacer.isPerson(car));
    return people.includes(followed) ? followed : (people.at(0) ?? followed);
  }

  /** The round, and before it the goal, if a person drives and there is room. */
  private drawTitle(canvas: Canvas): void {
    const [title, round] = [`Racetrack: ${this.heat.name}`, `round ${this.heat.race.round}`];
    const full = `${this.goal} · ${round}`;
    drawTitleBar(canvas, title, this.driving && textWidth(title + full) + 4 <= canvas.width ? full : round);
  }

  private drawBoard(canvas: Canvas): void {
    const { board, pacer, coach, choosing } = this;
    const { race } = this.heat;
    board.fit({ x: 0, y: 1, width: canvas.width, height: canvas.height - 2 - DASHBOARD_ROWS });
    if (!this.browsing) board.reveal(pacer.shown(this.followed()));
    if (!this.browsing && choosing) board.reveal(optionFor(race, "NONE").target, 0);
    board.drawGround(canvas);
    const markings = new Markings(canvas, board, race, pacer);
    const lap = this.showsGhost ? coach.bestLap(this.pupil()) : null;
    const line = coach.hint ?? lap;
    markings.trails();
    if (line) markings.line(line);
    if (!race.result) markings.velocities();
    board.drawScrollMarks(canvas, { fg: THEME.text, bg: THEME.panel });
    if (lap) markings.ghost(lap, this.pupil());
    if (choosing) markings.landings(this.selected);
    markings.cars();
  }

  /** The dashboard's first two lines. */
  private status(): Line[] {
    const { race } = this.heat;
    const { pacer } = this;
    if (race.result && !pacer.sliding) return resultLines(race.result, this.pupil(), this.coach.bestLap(this.pupil()));
    if (pacer.awaitsPerson) return moveLines(race, this.selected);
    if (this.driving) return [{ text: `Next move: ${nameOf(this.selected)}`, fg: THEME.dim }, { text: "" }];
    return [
      { text: pacer.paused ? "Paused" : "Racing", bold: true },
      { text: `Speed x${SPEEDS[this.speed]}`, fg: THEME.dim },
    ];
  }

  /** Its third line. */
  private remark(): Line {
    const { slowErrand, coach, pacer } = this;
    if (slowErrand) return progressLine(slowErrand);
    if (this.showsGhost && this.lastKey === "g") return GHOST_LEGEND;
    if (coach.hint) return hintLine(coach.hint);
    if (this.driving && !pacer.news && isWrongWay(this.heat.race, this.pupil())) return WRONG_WAY;
    return pacer.news || !this.driving ? { text: pacer.news } : LEGEND;
  }

  private hints(): KeyHint[] {
    const undo: KeyHint[] = this.pacer.canUndo ? [["u", "undo"]] : [];
    const scroll: KeyHint[] = this.board.scrolls ? [["wasd", "look"]] : [];
    const always: KeyHint[] = [["g", "ghost"], ...scroll, ["q", "leave the game"]];
    if (this.slowErrand) return [["c", "cancel the search"], ...undo, ...always];
    if (this.heat.race.result) return [["r", "race again"], ["n", "new race"], ...undo, ...always];
    if (this.driving) return [["1-9 ←↑↓→", "pick"], ["Enter", "play"], ["u", "undo"], ["h", "hint"], ...always];
    return [["Space", this.pacer.paused ? "go on" : "pause"], ["+ -", "speed"], ...undo, ...always];
  }
}

function drawBanner(canvas: Canvas, lines: readonly string[], bg: number): void {
  const style = { fg: THEME.background, bg, bold: true };
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: lines.length }, style);
  for (const [row, line] of lines.entries()) canvas.centered(row, line, style);
}
