import {
  describeGoal,
  describeRemark,
  describeStatus,
  describeVerdict,
  findOption,
  findOptionAt,
  type NextAction,
  OUTLOOKS,
  RaceController,
  type RaceSession,
  type StatusLine,
} from "@arcade/play/race";
import { accelerationOf, type Point, type Race, type Run } from "@arcade/racetrack";
import { moveNamed } from "@arcade/racetrack/internal";
import { drawKeyBar, drawTitleBar, type KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { textWidth, wrap } from "../../../terminal/text.js";
import type { Key, Mouse, View, ViewHandle } from "../../../terminal/view.js";
import { Board } from "./board.js";
import { DASHBOARD_ROWS, drawDashboard } from "./dashboard.js";
import { drawMarkings } from "./markings.js";
import { replaceEmoji } from "./stand-in.js";

const WAYS = ["UP", "LEFT", "DOWN", "RIGHT"] as const;
const directions = (...keys: string[]): ReadonlyMap<string, Point> =>
  new Map(keys.map((key, index) => [key, accelerationOf(WAYS[index])]));

const ARROW_KEYS = directions("up", "left", "down", "right");
const SCROLL_KEYS = directions("w", "a", "s", "d");
const WHEEL = directions("wheel-up", "wheel-left", "wheel-down", "wheel-right");
const SCROLL_CELLS = 4;

const MARKS = Object.entries(OUTLOOKS).map(([outlook, { mark }]) => `${mark} ${outlook}`);
const LEGEND: StatusLine = { text: MARKS.join("  "), tone: "quiet" };
const GHOST_LEGEND: StatusLine = { text: "The ghost ◊ drives the best line ◦", tone: "hint" };
const RIVAL_LEGEND: StatusLine = { text: "The ghost ◊ drives the link's run ◦", tone: "hint" };

/** A race on the full screen: how it looks, and which key calls what. */
export class RaceView implements View {
  private readonly controller: RaceController;
  private readonly race: Race;
  private readonly board: Board;
  private readonly goal: string;
  private lastKey = "";
  /** Whether the person has scrolled away; their next move brings the car back in sight. */
  private browsing = false;

  constructor(
    session: RaceSession,
    private readonly stage: ViewHandle<NextAction>,
    ghost?: Run,
  ) {
    this.controller = new RaceController(session, { ghost });
    this.race = session.race;
    this.board = new Board(this.race.track);
    this.goal = describeGoal(this.race);
  }

  frame(elapsedMs: number): void {
    this.controller.advance(elapsedMs);
  }

  close(): void {
    this.controller.cancelSearches();
  }

  key({ name }: Key): void {
    const { controller } = this;
    const typedTen = this.lastKey === "1" && name === "0";
    const scroll = SCROLL_KEYS.get(name);
    this.lastKey = name;
    this.browsing = false;
    controller.failure = "";
    if (name === "c" || (name === "escape" && controller.slowSearch)) controller.cancelSearches();
    else if (typedTen || name === "q" || name === "escape") this.stage.finish("quit");
    else if (scroll) this.browse(scroll);
    else if (name === "u" || name === "backspace") controller.undo();
    else if (name === "g") controller.toggleGhost();
    else if (controller.driving) steer(controller, name);
    else if (!this.race.result) watch(controller, name);
    else if (name === "r" || name === "n") this.stage.finish(name === "r" ? "again" : "new");
  }

  mouse(mouse: Mouse): void {
    const { controller } = this;
    const scroll = WHEEL.get(mouse.action);
    if (scroll) this.browse(scroll);
    const clicked = mouse.action === "down" && mouse.button === "left";
    const cell = controller.choosing && (clicked || mouse.action === "move") && this.board.cellUnder(mouse);
    const option = cell && findOptionAt(this.race, cell);
    if (!option) return;
    controller.selected = option.move;
    if (!clicked) return;
    controller.playSelected();
    this.browsing = false;
  }

  draw(canvas: Canvas): void {
    const { controller, race } = this;
    const { driving, failure, playback } = controller;
    const explainsGhost = controller.showsGhost && ["g", ""].includes(this.lastKey) && !controller.slowSearch;
    const ghostLegend = controller.rivalRun ? RIVAL_LEGEND : GHOST_LEGEND;
    const remark = explainsGhost ? ghostLegend : (describeRemark(controller) ?? (driving ? LEGEND : { text: "" }));
    const [title, round] = [`Racetrack: ${controller.session.name}`, `round ${race.round}`];
    const withGoal = `${this.goal} · ${round}`;
    this.drawBoard(canvas);
    drawTitleBar(canvas, title, driving && textWidth(title + withGoal) + 4 <= canvas.width ? withGoal : round);
    drawDashboard(canvas, controller, [...describeStatus(controller), remark]);
    drawKeyBar(canvas, this.listKeys());
    if (race.result && !playback.sliding)
      drawBanner(canvas, [replaceEmoji(describeVerdict(race.result, race), race.track)], THEME.accent);
    if (failure) drawBanner(canvas, wrap(failure, canvas.width - 2), THEME.bad);
  }

  private browse({ x, y }: Point): void {
    this.browsing = true;
    this.board.scroll(x * SCROLL_CELLS, y * SCROLL_CELLS);
  }

  private drawBoard(canvas: Canvas): void {
    const { board, race, controller } = this;
    const { playback, choosing } = controller;
    board.fit({ x: 0, y: 1, width: canvas.width, height: canvas.height - 2 - DASHBOARD_ROWS });
    if (!this.browsing) board.reveal(playback.shown(controller.followed));
    if (!this.browsing && choosing) board.reveal(findOption(race, "NONE").target, 0);
    board.drawGround(canvas);
    drawMarkings(canvas, board, controller);
  }

  private listKeys(): KeyHint[] {
    const { playback, slowSearch, driving } = this.controller;
    const undo: KeyHint[] = playback.canUndo ? [["u", "undo"]] : [];
    const scroll: KeyHint[] = this.board.scrolls ? [["wasd", "look"]] : [];
    const always: KeyHint[] = [["g", "ghost"], ...scroll, ["q", "leave the game"]];
    if (slowSearch) return [["c", "cancel the search"], ...undo, ...always];
    if (this.race.result) return [["r", "race again"], ["n", "new race"], ...undo, ...always];
    if (driving) return [["1-9 ←↑↓→", "pick"], ["Enter", "play"], ["u", "undo"], ["h", "hint"], ...always];
    return [["Space", playback.paused ? "go on" : "pause"], ["+ -", "speed"], ...undo, ...always];
  }
}

function steer(controller: RaceController, key: string): void {
  const arrow = ARROW_KEYS.get(key);
  if (arrow) controller.steer(arrow);
  else if (key === "enter" || key === "space") controller.playSelected();
  else if (key === "h") controller.hints.ask();
  else controller.selected = moveNamed(key) ?? controller.selected;
}

function watch({ playback }: RaceController, key: string): void {
  if (key === "space" || key === "p") playback.paused = !playback.paused;
  else if (key === "+" || key === "=") playback.changeSpeed(1);
  else if (key === "-") playback.changeSpeed(-1);
}

function drawBanner(canvas: Canvas, lines: readonly string[], bg: number): void {
  const style = { fg: THEME.background, bg, bold: true };
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: lines.length }, style);
  for (const [row, line] of lines.entries()) canvas.centered(row, line, style);
}
