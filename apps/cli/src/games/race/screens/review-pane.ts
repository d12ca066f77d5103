import { CAR_COLORS, CRASH_MARK, GHOST_COLOR, GROUND, type ReviewWalk } from "@arcade/play/race";
import type { Race } from "@arcade/racetrack";
import { pathTo } from "@arcade/racetrack/internal";
import { drawTitleBar, type KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import { mix, THEME } from "../../../terminal/color.js";
import { Board } from "./board.js";
import { replaceEmoji } from "./car-letters.js";
import { carStyle, DASHBOARD_ROWS, drawLines } from "./dashboard.js";

const STEPS: Readonly<Record<string, 1 | -1>> = { right: 1, down: 1, left: -1, up: -1 };

/** A review on the full screen: the line that was driven, its losses, and the better way from the one in view. */
export class ReviewPane {
  private readonly board: Board;

  constructor(
    private readonly race: Race,
    readonly walk: ReviewWalk,
  ) {
    this.board = new Board(race.track);
  }

  get hints(): KeyHint[] {
    return this.walk.review.losses.length > 1 ? [["←→", "loss"]] : [];
  }

  /** Returns whether the key was one that steps. */
  step(key: string): boolean {
    if (key in STEPS) this.walk.step(STEPS[key]);
    return key in STEPS;
  }

  draw(canvas: Canvas): void {
    const { board, race, walk } = this;
    const { stops, losses, outcome } = walk.review;
    const index = race.cars.findIndex(({ id }) => id === walk.car);
    const shown = walk.loss ? walk.loss.move - 1 : stops.length - 1;
    board.fit({ x: 0, y: 1, width: canvas.width, height: canvas.height - 2 - DASHBOARD_ROWS });
    board.reveal(stops[shown]);
    board.drawGround(canvas);

    const trail = { fg: CAR_COLORS[index], bg: mix(GROUND.road, CAR_COLORS[index], 0.16) };
    for (const [made, stop] of walk.driven.stops.entries()) {
      for (const cell of pathTo(stops[made], stop)) board.mark(canvas, cell, "·", trail);
    }
    for (const stop of stops) board.mark(canvas, stop, "•", trail);
    for (const stop of walk.betterLine?.stops ?? []) board.mark(canvas, stop, "◦", { fg: GHOST_COLOR, bold: true });
    for (const { move } of losses) board.mark(canvas, stops[move - 1], "!", { ...trail, fg: THEME.bad, bold: true });
    if (outcome === "crash")
      board.mark(canvas, stops[stops.length - 1], CRASH_MARK, carStyle({ crashed: true }, index));
    board.drawScrollMarks(canvas, { fg: THEME.text, bg: THEME.panel });
    board.mark(canvas, stops[shown], replaceEmoji(walk.car, race.track), carStyle({ crashed: false }, index));

    drawTitleBar(canvas, "Review", walk.loss ? "• your line   ! a loss   ◦ the best way from here" : "• your line");
    drawLines(canvas, walk.describe());
  }
}
