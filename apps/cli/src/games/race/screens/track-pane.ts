import { findOption, findOptionAt, type RaceControls } from "@arcade/play/race";
import { accelerationOf, type Point, type Track } from "@arcade/racetrack";
import { moveNamed } from "@arcade/racetrack/internal";
import type { KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import type { Mouse } from "../../../terminal/view.js";
import { Board } from "./board.js";
import { DASHBOARD_ROWS } from "./dashboard.js";
import { type Aids, drawMarkings } from "./markings.js";

const WAYS = ["UP", "LEFT", "DOWN", "RIGHT"] as const;
const directions = (...keys: string[]): ReadonlyMap<string, Point> =>
  new Map(keys.map((key, index) => [key, accelerationOf(WAYS[index])]));

const ARROW_KEYS = directions("up", "left", "down", "right");
const SCROLL_KEYS = directions("w", "a", "s", "d");
const WHEEL = directions("wheel-up", "wheel-left", "wheel-down", "wheel-right");
const SCROLL_CELLS = 4;

export const PICK_HINT: KeyHint = ["1-9 ←↑↓→", "pick"];

/** The track and its cars between the title and the dashboard, with the keys and the mouse that look round and steer. */
export class TrackPane {
  private shown?: { track: Track; board: Board };
  /** Whether the person has scrolled away; their next move brings the car back in sight. */
  private browsing = false;

  constructor(private readonly controls: RaceControls) {}

  get hints(): KeyHint[] {
    return this.board.scrolls ? [["wasd", "look"]] : [];
  }

  /** Takes every key first. Returns whether it was one that looks round. */
  look(key: string): boolean {
    const scroll = SCROLL_KEYS.get(key);
    this.browsing = false;
    if (scroll) this.browse(scroll);
    return this.browsing;
  }

  /** Selects the move of an arrow key or a digit. */
  select(key: string): void {
    const { controls } = this;
    const arrow = ARROW_KEYS.get(key);
    if (arrow) controls.steer(arrow);
    else controls.selected = moveNamed(key) ?? controls.selected;
  }

  mouse(mouse: Mouse): void {
    const { controls } = this;
    const scroll = WHEEL.get(mouse.action);
    if (scroll) this.browse(scroll);
    const clicked = mouse.action === "down" && mouse.button === "left";
    const cell = controls.choosing && (clicked || mouse.action === "move") && this.board.cellUnder(mouse);
    const option = cell && findOptionAt(controls.race, cell);
    if (!option) return;
    controls.selected = option.move;
    if (!clicked) return;
    controls.playSelected();
    this.browsing = false;
  }

  draw(canvas: Canvas, aids: Aids = {}): void {
    const { board, controls } = this;
    const { race, playback, choosing } = controls;
    board.fit({ x: 0, y: 1, width: canvas.width, height: canvas.height - 2 - DASHBOARD_ROWS });
    if (!this.browsing) board.reveal(playback.shown(controls.followed));
    if (!this.browsing && choosing) board.reveal(findOption(race, "NONE").target, 0);
    board.drawGround(canvas);
    drawMarkings(canvas, board, controls, aids);
  }

  private get board(): Board {
    const { track } = this.controls.race;
    if (this.shown?.track !== track) this.shown = { track, board: new Board(track) };
    return this.shown.board;
  }

  private browse({ x, y }: Point): void {
    this.browsing = true;
    this.board.scroll(x * SCROLL_CELLS, y * SCROLL_CELLS);
  }
}
