import {
  describeGoal,
  describeListEnd,
  describeRemark,
  describeStatus,
  describeVerdict,
  formatVelocity,
  type NextAction,
  OUTLOOKS,
  RaceController,
  type RaceSession,
  type StatusLine,
} from "@arcade/play/race";
import type { Race, Run } from "@arcade/racetrack";
import { drawKeyBar, drawTitleBar, type KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { textWidth, wrap } from "../../../terminal/text.js";
import type { Key, Mouse, View, ViewHandle } from "../../../terminal/view.js";
import { replaceEmoji } from "./car-letters.js";
import { type CarNote, drawDashboard } from "./dashboard.js";
import type { Aids } from "./markings.js";
import { PICK_HINT, TrackPane } from "./track-pane.js";

const MARKS = Object.entries(OUTLOOKS).map(([outlook, { mark }]) => `${mark} ${outlook}`);
const LEGEND: StatusLine = { text: MARKS.join("  "), tone: "quiet" };
const GHOST_LEGEND: StatusLine = { text: "The ghost ◊ drives the best line ◦", tone: "hint" };
const RIVAL_LEGEND: StatusLine = { text: "The ghost ◊ drives the link's run ◦", tone: "hint" };

/** A race on the full screen: how it looks, and which key calls what. */
export class RaceView implements View {
  private readonly controller: RaceController;
  private readonly race: Race;
  private readonly pane: TrackPane;
  private readonly goal: string;
  private lastKey = "";

  constructor(
    session: RaceSession,
    private readonly stage: ViewHandle<NextAction>,
    ghost?: Run,
  ) {
    this.controller = new RaceController(session, { ghost });
    this.race = session.race;
    this.pane = new TrackPane(this.controller);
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
    this.lastKey = name;
    controller.failure = "";
    if (this.pane.look(name)) return;
    if (name === "c" || (name === "escape" && controller.slowSearch)) controller.cancelSearches();
    else if (typedTen || name === "q" || name === "escape") this.stage.finish("quit");
    else if (name === "u" || name === "backspace") controller.undo();
    else if (name === "g") controller.toggleGhost();
    else if (controller.driving) this.drive(name);
    else if (!this.race.result) watch(controller, name);
    else if (name === "r" || name === "n") this.stage.finish(name === "r" ? "again" : "new");
  }

  mouse(mouse: Mouse): void {
    this.pane.mouse(mouse);
  }

  draw(canvas: Canvas): void {
    const { controller, race } = this;
    const { driving, failure, playback } = controller;
    const explainsGhost = controller.showsGhost && ["g", ""].includes(this.lastKey) && !controller.slowSearch;
    const ghostLegend = controller.rivalRun ? RIVAL_LEGEND : GHOST_LEGEND;
    const remark = explainsGhost ? ghostLegend : (describeRemark(controller) ?? (driving ? LEGEND : { text: "" }));
    const [title, round] = [`Racetrack: ${controller.session.name}`, `round ${race.round}`];
    const withGoal = `${this.goal} · ${round}`;
    this.pane.draw(canvas, this.aids);
    drawTitleBar(canvas, title, driving && textWidth(title + withGoal) + 4 <= canvas.width ? withGoal : round);
    drawDashboard(canvas, controller, [...describeStatus(controller), remark], this.listCarNotes());
    drawKeyBar(canvas, this.listKeys());
    if (race.result && !playback.sliding)
      drawBanner(canvas, [replaceEmoji(describeVerdict(race.result, race), race.track)], THEME.accent);
    if (failure) drawBanner(canvas, wrap(failure, canvas.width - 2), THEME.bad);
  }

  private drive(key: string): void {
    if (key === "enter" || key === "space") this.controller.playSelected();
    else if (key === "h") this.controller.hints.ask();
    else this.pane.select(key);
  }

  private get aids(): Aids {
    const { ghostLine, hints, playback, pupil } = this.controller;
    const ghost = ghostLine?.stops.length ? playback.locateGhost(ghostLine, pupil) : undefined;
    return { line: (hints.hint ?? ghostLine)?.stops, ghost };
  }

  private listCarNotes(): CarNote[] {
    const { session } = this.controller;
    return this.race.cars.map((car) => {
      const { name } = session.findDriver(car);
      const state = car.crashed ? "crashed" : (describeListEnd(car, session) ?? `velocity ${formatVelocity(car)}`);
      return { brief: name, full: `${name.padEnd(6)} ${state}` };
    });
  }

  private listKeys(): KeyHint[] {
    const { playback, slowSearch, driving } = this.controller;
    const undo: KeyHint[] = playback.canUndo ? [["u", "undo"]] : [];
    const always: KeyHint[] = [["g", "ghost"], ...this.pane.hints, ["q", "leave the game"]];
    if (slowSearch) return [["c", "cancel the search"], ...undo, ...always];
    if (this.race.result) return [["r", "race again"], ["n", "new race"], ...undo, ...always];
    if (driving) return [PICK_HINT, ["Enter", "play"], ["u", "undo"], ["h", "hint"], ...always];
    return [["Space", playback.paused ? "go on" : "pause"], ["+ -", "speed"], ...undo, ...always];
  }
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
