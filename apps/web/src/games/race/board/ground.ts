import { Cell, type Grid, isFinish, type Point } from "@arcade/racetrack";
import { getPen, type Pen } from "../../../common/surface.js";
import { INK, PAPER } from "./inks.js";
import { Outline } from "./outline.js";
import { clamp, type Viewport } from "./viewport.js";

/** The side of the patch of hatching that is repeated, in pixels. */
const PATCH = 240;
/** Pixels between two rules of the paper, at least. Further out, only every fifth is drawn. */
const MIN_RULING = 5;

/** The way in which each kind of finish cell is crossed. A goal has none. */
const HEADINGS: Readonly<Record<number, Point | undefined>> = {
  [Cell.FinishRight]: { x: 1, y: 0 },
  [Cell.FinishLeft]: { x: -1, y: 0 },
  [Cell.FinishDown]: { x: 0, y: 1 },
  [Cell.FinishUp]: { x: 0, y: -1 },
};

let hatching: CanvasPattern | null = null;

/** Grass, as a green pencil shades it: slanted strokes, no two alike. */
function drawHatching(): CanvasPattern | null {
  const pen = getPen(Object.assign(document.createElement("canvas"), { width: PATCH, height: PATCH }));
  pen.fillStyle = "#e4eed0";
  pen.fillRect(0, 0, PATCH, PATCH);
  pen.lineCap = "round";
  for (let stroke = 1; stroke <= 420; stroke++) {
    const [x, y, length, weight] = [0.7549, 0.5698, 0.4142, 0.3027].map((step) => (stroke * step) % 1);
    pen.strokeStyle = `rgb(96 156 72 / ${0.07 + 0.15 * weight})`;
    pen.lineWidth = 0.8 + length * 0.7;
    pen.beginPath();
    // A stroke that leaves the patch comes in again at the other side.
    for (const left of [x, x - 1]) {
      for (const top of [y, y + 1]) {
        pen.moveTo(left * PATCH, top * PATCH);
        pen.lineTo(left * PATCH + 16 + 22 * length + 5 * weight, top * PATCH - 22 - 28 * length);
      }
    }
    pen.stroke();
  }
  return pen.createPattern(pen.canvas, "repeat");
}

/** A track on squared paper: grass, road, walls and the chequered line. A changed grid needs a new one. */
export class Ground {
  private readonly outline: Outline;
  private readonly finish: (Point & { heading?: Point })[] = [];

  constructor(grid: Grid) {
    const { width, cells } = grid;
    this.outline = new Outline(grid);
    for (let at = 0; at < cells.length; at++) {
      if (isFinish(cells[at]))
        this.finish.push({ x: at % width, y: Math.floor(at / width), heading: HEADINGS[cells[at]] });
    }
  }

  /** Takes a pen that draws in CSS pixels, and leaves it drawing in cells. */
  draw(pen: Pen, view: Viewport): void {
    const { scale, bounds } = view;
    const origin = view.toScreen({ x: 0, y: 0 });
    hatching ??= drawHatching();
    pen.save();
    const [shiftX, shiftY] = [origin.x, origin.y].map((pixels) => Math.round(pixels % PATCH));
    pen.translate(shiftX, shiftY);
    pen.fillStyle = hatching ?? PAPER;
    pen.fillRect(-shiftX, -shiftY, view.width, view.height);
    pen.restore();

    pen.transform(scale, 0, 0, scale, origin.x, origin.y);
    pen.lineCap = pen.lineJoin = "round";
    const road = new Path2D();
    this.outline.trace(road, bounds, scale);
    if (scale >= 3) {
      pen.strokeStyle = "rgb(104 164 78 / 0.24)";
      pen.lineWidth = 0.9;
      pen.stroke(road);
    }
    pen.fillStyle = PAPER;
    pen.fill(road, "evenodd");
    drawRuling(pen, view);
    this.drawFinish(pen, view);
    pen.strokeStyle = INK;
    pen.lineWidth = clamp(scale * 0.11, scale < 2 ? 0.9 : 1.3, 3.5) / scale;
    pen.stroke(road);
  }

  private drawFinish(pen: Pen, { bounds, scale }: Viewport): void {
    const { left, top, right, bottom } = bounds;
    const shown = this.finish.filter(({ x, y }) => x > left - 2 && x < right + 2 && y > top - 2 && y < bottom + 2);
    pen.fillStyle = INK;
    pen.beginPath();
    // From afar the line is drawn wider than it is, or it could not be found.
    const side = Math.max(0.5, 1.5 / scale);
    for (const { x, y } of shown) {
      pen.rect(x - side, y - side, side, side);
      pen.rect(x, y, side, side);
    }
    pen.fill();
    if (scale < 6) return;
    pen.strokeStyle = "rgb(31 42 77 / 0.4)";
    pen.lineWidth = 0.09;
    pen.beginPath();
    for (const { x, y, heading } of shown) {
      if (!heading) continue;
      const { x: dx, y: dy } = heading;
      pen.moveTo(x + dx * 0.75 - dy * 0.22, y + dy * 0.75 - dx * 0.22);
      pen.lineTo(x + dx, y + dy);
      pen.lineTo(x + dx * 0.75 + dy * 0.22, y + dy * 0.75 + dx * 0.22);
    }
    pen.stroke();
  }
}

/** The paper's blue rules, each on whole pixels of the display, with every fifth a little stronger. */
function drawRuling(pen: Pen, view: Viewport): void {
  const { left, top, right, bottom } = view.bounds;
  const step = 5 ** Math.max(0, Math.ceil(Math.log(MIN_RULING / view.scale) / Math.log(5)));
  const strength = clamp((step * view.scale) / 70, 0.13, 0.26);
  const { a: pixels, e: originX, f: originY } = pen.getTransform();
  const thickness = Math.max(1, Math.round(devicePixelRatio * (step * view.scale > 16 ? 0.8 : 0.5)));
  pen.save();
  pen.resetTransform();
  pen.fillStyle = "#4a86c8";
  const press = (at: number): number => (at % (5 * step) === 0 ? strength * 1.6 : strength);
  for (let x = Math.ceil(left / step) * step; x <= right; x += step) {
    pen.globalAlpha = press(x);
    pen.fillRect(Math.floor(originX + x * pixels), 0, thickness, pen.canvas.height);
  }
  for (let y = Math.ceil(top / step) * step; y <= bottom; y += step) {
    pen.globalAlpha = press(y);
    pen.fillRect(0, Math.floor(originY + y * pixels), pen.canvas.width, thickness);
  }
  pen.restore();
}
