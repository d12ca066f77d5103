import type { Camera, View as MatchView, Point, Screen } from "@arcade/agar-engine";
import {
  describeGoal,
  describeMode,
  describeRespawn,
  describeShortfall,
  EasedCamera,
  findMelting,
} from "@arcade/play/agar";
import { drawKeyBar, type KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import { HELP_HINT } from "../../../terminal/help-sheet.js";
import type { Key, Mouse, View } from "../../../terminal/view.js";
import { drawBoard } from "./board.js";
import { drawDeathBox, drawHelp, drawPauseBox, drawResultBox } from "./boxes.js";
import type { Feed } from "./feed.js";
import { drawBanner, drawLeaderboard, drawLegend, drawScoreBar, drawWarning, leaderboardArea } from "./hud.js";
import { drawCall, drawMinimap, drawNote, listNotes, minimapArea } from "./news.js";
import { Steering } from "./steering.js";
import { Warnings } from "./warnings.js";

export const PLAY_KEYS: readonly KeyHint[] = [
  ["Mouse/←↑↓→", "steer"],
  ["Space", "split"],
  ["e", "throw"],
  ["x", "stop"],
];

const PAUSE_HINT: KeyHint = ["p", "pause"];

/** How long the screen says why a key did nothing, in ms. */
const TIP_MS = 1500;

const ARROWS = ["↖↑↗", "← →", "↙↓↘"];

/** A match in the terminal. It shows a feed's views, and sends it what the player wants. */
export class AgarScreen implements View {
  showsHelp = false;
  private steering = new Steering();
  private readonly easing = new EasedCamera();
  private shown: { view: MatchView; camera: Camera } | null = null;
  /** The size last drawn, in pixels. */
  private screen: Screen | null = null;
  private paused = false;
  private tip = { text: "", leftMs: 0 };

  constructor(
    private readonly feed: Feed,
    private readonly leave: () => void,
    private readonly warnings = new Warnings(),
  ) {
    this.frame(0);
  }

  frame(elapsedMs: number): void {
    if ((this.paused || this.showsHelp) && this.feed.pausable) return;
    this.warnings.advance(elapsedMs);
    this.tip.leftMs -= elapsedMs;
    if (this.shown && this.screen && this.isPlaying) {
      const action = this.steering.take(this.shown.camera, this.screen, elapsedMs);
      const text = describeShortfall(action, this.shown.view);
      if (text) this.tip = { text, leftMs: TIP_MS };
      this.feed.act(action);
    }
    const view = this.feed.advance(elapsedMs, this.screen ? this.screen.width / this.screen.height : undefined);
    this.shown = view && { view, camera: this.easing.follow(view, elapsedMs) };
    if (view?.result) this.paused = false;
  }

  key(key: Key): void {
    const name = key.name.toLowerCase();
    const wantsOut = name === "q" || name === "escape";
    if (this.showsHelp || name === "?") this.showsHelp = !this.showsHelp;
    else if (this.paused) {
      if (name === "q") this.leave();
      else if (["enter", "p", "escape", "space"].includes(name)) this.paused = false;
    } else if (this.isPlaying) {
      // q lies beside W and A, so it asks first.
      if (wantsOut || name === "p") this.paused = true;
      else this.steering.key(key);
    } else if (wantsOut) this.leave();
    else if (this.showsResult) {
      if (name === "enter") this.playAgain();
    } else if (name === "p") this.paused = this.feed.pausable;
  }

  mouse(mouse: Mouse): void {
    if (this.isPlaying && !this.paused && !this.showsHelp) this.steering.mouse(mouse);
  }

  draw(canvas: Canvas): void {
    const { width, height } = canvas;
    this.screen = { width, height: height * 2 };
    if (this.shown) this.drawMatch(canvas, this.shown.view, this.shown.camera);
    else canvas.centered(height >> 1, this.feed.status ?? "Waiting for the match");
    const { hints = [], helpKeys = hints, pausable } = this.feed;
    const leave: KeyHint = ["q", "leave"];
    if (this.showsHelp) drawHelp(canvas, this.shown?.view, [...(pausable ? [PAUSE_HINT] : []), ...helpKeys, leave]);
    else drawKeyBar(canvas, [...this.hints(), ...hints, HELP_HINT, leave]);
  }

  get showsResult(): boolean {
    return Boolean(this.shown?.view.result);
  }

  private get isPlaying(): boolean {
    return this.shown !== null && !this.shown.view.watching && !this.shown.view.result;
  }

  private playAgain(): void {
    if (!this.feed.again) return;
    this.feed.again();
    this.steering = new Steering();
    this.frame(0);
  }

  private drawMatch(canvas: Canvas, view: MatchView, camera: Camera): void {
    const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
    const notes = listNotes(canvas, view);
    const team = findMelting(view)?.team;
    const melting = team === undefined ? undefined : { team, seconds: (view.tick * view.settings.tickMs) / 1000 };
    const covered = [leaderboardArea(canvas, view), ...(view.player ? [minimapArea(canvas)] : []), ...notes];
    drawBoard(canvas, whole, { ...view, melting }, camera, covered);
    const isNew = this.isPlaying && !this.steering.used;
    if (!view.result && !isNew) drawMinimap(canvas, view);
    drawScoreBar(canvas, view, this.feed.status);
    if (this.warnings.current) drawWarning(canvas, this.warnings.current);
    if (view.result) {
      drawResultBox(
        canvas,
        view,
        view.result,
        this.feed.again ? "Enter plays again, q leaves" : (this.feed.resultNote ?? "q leaves"),
        this.feed.resultMargins,
      );
      return;
    }
    drawLeaderboard(canvas, view);
    if (view.player) drawLegend(canvas, view);
    for (const note of notes) drawNote(canvas, note);
    drawCall(canvas, view);
    const mode = describeMode(view.settings);
    const respawn = describeRespawn(view);
    if (this.paused) {
      if (view.watching) drawBanner(canvas, "Paused");
      else drawPauseBox(canvas, this.feed.pausable ? "Paused" : "The match goes on");
    } else if (respawn && view.story?.death) drawDeathBox(canvas, view, respawn);
    else if (respawn) drawBanner(canvas, respawn.join(". "));
    else if (this.tip.leftMs > 0) drawBanner(canvas, this.tip.text);
    else if (isNew)
      drawBanner(canvas, ...describeGoal(view), ...(mode ? [mode] : []), "Move the mouse or press an arrow to steer");
    else if (this.steering.heading) drawHeading(canvas, this.steering.heading);
  }

  private hints(): KeyHint[] {
    if (this.paused) return [["Enter", "go on"]];
    if (this.showsResult) return this.feed.again ? [["Enter", "play again"]] : [];
    return [...(this.isPlaying ? PLAY_KEYS : []), ...(this.feed.pausable ? [PAUSE_HINT] : [])];
  }
}

/** The keyboard has no pointer, so an arrow stands where the mouse would be. */
function drawHeading(canvas: Canvas, { x, y }: Point): void {
  if (x === 0 && y === 0) return;
  const rows = (canvas.height * 0.36) / Math.hypot(x, y);
  const [column, row] = [canvas.width / 2 + 2 * x * rows, canvas.height / 2 + y * rows].map(Math.floor);
  canvas.text(column, row, ARROWS[y + 1][x + 1], { bold: true });
}
