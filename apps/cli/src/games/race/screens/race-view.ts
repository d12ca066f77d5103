import { count } from "@arcade/play/common";
import type { ProfileKeeper } from "@arcade/play/profile";
import {
  describeGoal,
  describeListEnd,
  describeRemark,
  describeStatus,
  describeVerdict,
  formatVelocity,
  isDailyName,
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
import { ReviewPane } from "./review-pane.js";
import { PICK_HINT, TrackPane } from "./track-pane.js";

const MARKS = Object.entries(OUTLOOKS).map(([outlook, { mark }]) => `${mark} ${outlook}`);
const LEGEND: StatusLine = { text: MARKS.join("  "), tone: "quiet" };
const GHOST_LEGEND: StatusLine = { text: "The ghost ◊ drives the best line ◦", tone: "hint" };
const RIVAL_LEGEND: StatusLine = { text: "The ghost ◊ drives the link's run ◦", tone: "hint" };
const OWN_LEGEND: StatusLine = { text: "The ghost ◊ drives your record ◦", tone: "hint" };
const COPIED: StatusLine = { text: "Copied if the terminal allows; printed on exit", tone: "hint" };

interface RaceViewOptions {
  ghost?: Run;
  keeper?: ProfileKeeper;
  /** The race is practice inside an online room, which it leads back to. It has no review of its own. */
  inRoom?: boolean;
  /** Has a result to paste printed once the screen is given back, only once, and perhaps copied now. */
  share?(result: string, copies: boolean): void;
}

/** A race on the full screen: how it looks, and which key calls what. */
export class RaceView implements View {
  readonly controller: RaceController;
  private readonly race: Race;
  private readonly pane: TrackPane;
  private readonly goal: string;
  private lastKey = "";
  /** Set while the review shows in the place of the race. */
  private reviewPane: ReviewPane | null = null;
  private toldProblem = "";

  constructor(
    session: RaceSession,
    private readonly stage: Pick<ViewHandle<NextAction>, "finish">,
    private readonly options: RaceViewOptions,
  ) {
    this.controller = new RaceController(session, { ...options, practice: options.inRoom });
    this.race = session.race;
    this.pane = new TrackPane(this.controller);
    this.goal = describeGoal(this.race);
  }

  frame(elapsedMs: number): void {
    const { controller, options } = this;
    controller.advance(elapsedMs);
    const { attempt, session } = controller;
    const isRecord = this.race.turns.length < (attempt.record?.run.length ?? Infinity);
    if (isRecord && isDailyName(session.name) && attempt.resultToPaste) options.share?.(attempt.resultToPaste, false);
    const problem = options.keeper?.problem ?? "";
    // Only once, or it would cover the medal too.
    if (problem && !this.toldProblem && attempt.isTrial) controller.failure = this.toldProblem = problem;
  }

  close(): void {
    this.controller.cancelSearches();
  }

  key({ name }: Key): void {
    const { controller } = this;
    const typedTen = this.lastKey === "1" && name === "0";
    this.lastKey = name;
    controller.failure = "";
    if (this.reviewPane && this.review(this.reviewPane, name)) return;
    this.reviewPane = null;
    if (this.pane.look(name)) return;
    if (name === "c" || (name === "escape" && controller.slowSearch)) controller.cancelSearches();
    else if (typedTen || name === "q" || name === "escape") this.stage.finish("quit");
    else if (name === "u" || name === "backspace") controller.undo();
    else if (name === "g") controller.toggleGhost();
    else if (name === "b" && controller.rivalRun) controller.showBestLine();
    else if (controller.driving) this.drive(name);
    else if (!this.race.result) watch(controller, name);
    else if (name === "r" || name === "n") this.stage.finish(name === "r" ? "again" : "new");
    else if (name === "y" && controller.attempt.resultToPaste)
      this.options.share?.(controller.attempt.resultToPaste, true);
    else if ((name === "enter" || name === "v") && !this.options.inRoom) void this.openReview();
  }

  mouse(mouse: Mouse): void {
    if (!this.reviewPane) this.pane.mouse(mouse);
  }

  draw(canvas: Canvas): void {
    const { controller, race } = this;
    const { driving, failure, playback } = controller;
    if (this.reviewPane) {
      this.reviewPane.draw(canvas);
      drawKeyBar(canvas, this.listKeys());
      return;
    }
    const stakes = controller.attempt.describe();
    const explainsGhost = controller.showsGhost && ["g", "b", ""].includes(this.lastKey) && !controller.slowSearch;
    const ghostLegend = controller.rivalRun ? (this.options.ghost ? RIVAL_LEGEND : OWN_LEGEND) : GHOST_LEGEND;
    const remark = explainsGhost
      ? ghostLegend
      : (this.describeReviewKey() ?? describeRemark(controller) ?? (driving ? LEGEND : { text: "" }));
    const [title, round] = [`Racetrack: ${controller.session.name}`, `round ${race.round}`];
    const withGoal = `${this.goal} · ${round}`;
    this.pane.draw(canvas, this.aids);
    drawTitleBar(canvas, title, driving && textWidth(title + withGoal) + 4 <= canvas.width ? withGoal : round);
    drawDashboard(
      canvas,
      controller,
      [...describeStatus(controller), remark],
      this.listCarNotes(),
      race.result ? null : stakes,
    );
    drawKeyBar(canvas, this.listKeys());
    if (race.result && !playback.sliding) {
      const verdict = [describeVerdict(race.result, race), stakes?.text].filter(Boolean).join(" ");
      drawBanner(canvas, wrap(replaceEmoji(verdict, race.track), canvas.width - 2), THEME.accent);
    }
    if (failure) drawBanner(canvas, wrap(failure, canvas.width - 2), THEME.bad);
  }

  /** Returns whether the key is spent. Any other closes the review, and then does what it does at the result. */
  private review(pane: ReviewPane, key: string): boolean {
    if (pane.step(key) || !["t", "enter", "v", "escape", "q", "r", "n", "u"].includes(key)) return true;
    if (key === "t") this.controller.tryAgain();
    this.reviewPane = null;
    return ["t", "enter", "v", "escape"].includes(key);
  }

  /** A review that was cancelled is sought anew. */
  private async openReview(): Promise<void> {
    const { controller } = this;
    await controller.seekReview();
    if (controller.review) this.reviewPane = new ReviewPane(this.race, controller.review);
  }

  /** A crash is news enough, and the key bar names the review then. */
  private describeReviewKey(): StatusLine | null {
    const { review, attempt } = this.controller;
    if (this.lastKey === "y" && attempt.resultToPaste) return COPIED;
    if (review?.review.outcome !== "finish" || !review.loss || this.options.inRoom) return null;
    return { text: `Enter shows the ${count(review.review.losses.length, "move")} that cost time`, tone: "hint" };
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
      const end = car.history.at(-1)?.status === "out" ? "is out" : "crashed";
      const state = car.crashed ? end : (describeListEnd(car, session) ?? `velocity ${formatVelocity(car)}`);
      return { brief: name, full: `${name.padEnd(6)} ${state}` };
    });
  }

  private listKeys(): KeyHint[] {
    const { playback, slowSearch, driving, review, rivalRun, attempt, session } = this.controller;
    const undo: KeyHint[] = playback.canUndo ? [["u", "undo"]] : [];
    const bestLine: KeyHint[] = rivalRun ? [["b", "best line"]] : [];
    const { inRoom } = this.options;
    const always: KeyHint[] = [["g", "ghost"], ...this.pane.hints, ...bestLine, ["q", inRoom ? "back" : "leave"]];
    if (slowSearch) return [["c", "cancel the search"], ...undo, ...always];
    if (this.reviewPane) {
      const retry: KeyHint[] = review?.loss ? [["t", "try again from here"]] : [];
      return [...this.reviewPane.hints, ...retry, ["r", "race again"], ["Esc", "back"], ["q", "leave"]];
    }
    if (this.race.result && inRoom) return [["r", "try again"], ...undo, ...always];
    if (this.race.result) {
      const open: KeyHint[] = session.people.length > 0 ? [["Enter", "review"]] : [];
      const copy: KeyHint[] = attempt.resultToPaste ? [["y", "copy result"]] : [];
      return [...open, ["r", "race again"], ["n", "new race"], ...copy, ...undo, ...always];
    }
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
