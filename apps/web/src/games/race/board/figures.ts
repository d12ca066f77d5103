// What is drawn on the ground. Each takes a pen that draws in cells, and the pixels that a cell takes.
import { CAR_COLORS } from "@arcade/play/race";
import { Cell, cellAt, type Outlook, type Point, type Track } from "@arcade/racetrack";
import { cssColor } from "../../../common/dom.js";
import { circle, type Pen } from "../../../common/surface.js";
import { CAR_INKS, GHOST_INK, INK, OUTLOOK_INKS, OUTLOOK_SHAPES, PAPER } from "./inks.js";
import { drawLabels, type Patch } from "./labels.js";

/** A racing car from above, heading right, from -10 to 10. */
const BODY =
  "M10 0Q10-1.4 6-1.7L2-2.1Q1-3.9-2-3.8L-7-2.6V2.6L-2 3.8Q1 3.9 2 2.1L6 1.7Q10 1.4 10 0ZM-9.6-4.2h2.4v8.4h-2.4Z";
const WHEELS = "M3.4-5.4h3.8v2.6H3.4ZM3.4 2.8h3.8v2.6H3.4ZM-6.6-6.2h4.4v3h-4.4ZM-6.6 3.2h4.4v3h-4.4Z";
const BURST = "M0-10L2-4L8-8L5-2L11 0L5 2L8 9L2 5L-1 11L-3 4L-9 7L-5 1L-11-2L-4-3L-7-9L-2-5Z";

const shapes = new Map<string, Path2D>();

function getShape(path: string): Path2D {
  const shape = shapes.get(path) ?? new Path2D(path);
  shapes.set(path, shape);
  return shape;
}

/** Has `draw` work from -10 to 10 in a square of `size` cells round a point. */
function stamp(pen: Pen, { x, y }: Point, size: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 20, size / 20);
  draw();
  pen.restore();
}

export interface RouteStyle {
  readonly ink: string;
  readonly dashed?: boolean;
}

/** A line through the stops of a car, with a dot on each. */
export function drawRoute(pen: Pen, scale: number, stops: readonly Point[], { ink, dashed }: RouteStyle): void {
  const width = Math.max(0.085, 1.5 / scale);
  pen.strokeStyle = pen.fillStyle = ink;
  pen.lineWidth = dashed ? width * 0.8 : width;
  pen.setLineDash(dashed ? [2 * width, 2.6 * width] : []);
  pen.beginPath();
  for (const { x, y } of stops) pen.lineTo(x, y);
  pen.stroke();
  pen.setLineDash([]);
  if (scale < 3) return;
  for (const { x, y } of stops) {
    circle(pen, x, y, width * (dashed ? 1.3 : 1.7));
    pen.fill();
  }
}

export function drawArrow(pen: Pen, scale: number, from: Point, to: Point, style: RouteStyle): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  // It stops short of the mark that it points at.
  const tip = { x: to.x - dx * 0.36, y: to.y - dy * 0.36 };
  pen.strokeStyle = style.ink;
  pen.lineWidth = Math.max(0.075, 1.5 / scale);
  pen.setLineDash(style.dashed ? [0.14, 0.2] : []);
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(tip.x, tip.y);
  pen.stroke();
  pen.setLineDash([]);
  pen.beginPath();
  pen.moveTo(tip.x - dx * 0.28 - dy * 0.17, tip.y - dy * 0.28 + dx * 0.17);
  pen.lineTo(tip.x, tip.y);
  pen.lineTo(tip.x - dx * 0.28 + dy * 0.17, tip.y - dy * 0.28 - dx * 0.17);
  pen.stroke();
}

export interface CarFigure extends Point {
  /** Its place in the order of moving, or null for a ghost. */
  readonly index: number | null;
  /** In radians, clockwise from heading right. */
  readonly angle: number;
}

/** From afar a car is drawn `least` pixels long. */
const measureCar = (scale: number, least: number): number => Math.max(1.2, least / scale);

/** The paper that a car covers, whichever way it looks. */
export function findCarPatch({ x, y }: Point, scale: number, least = 15): Patch {
  const side = 0.8 * measureCar(scale, least);
  return { x, y, width: side, height: side };
}

export function drawCar(pen: Pen, scale: number, car: CarFigure, least = 15): void {
  stamp(pen, car, measureCar(scale, least), () => {
    const outline = car.index === null ? GHOST_INK : INK;
    pen.rotate(car.angle);
    pen.globalAlpha = car.index === null ? 0.7 : 1;
    pen.fillStyle = pen.strokeStyle = outline;
    pen.lineWidth = 1;
    pen.fill(getShape(WHEELS));
    pen.fillStyle = car.index === null ? PAPER : cssColor(CAR_COLORS[car.index]);
    pen.fill(getShape(BODY));
    pen.stroke(getShape(BODY));
    pen.fillStyle = outline;
    circle(pen, -1.2, 0, 1.7);
    pen.fill();
  });
}

export function drawCrash(pen: Pen, scale: number, at: Point, size: number): void {
  stamp(pen, at, Math.max(2.1, 22 / scale) * size, () => {
    pen.fillStyle = "#ffd75e";
    pen.strokeStyle = OUTLOOK_INKS.crash;
    pen.lineWidth = 0.9;
    pen.fill(getShape(BURST));
    pen.stroke(getShape(BURST));
  });
}

/** A landing cell. The one that is chosen is filled in. */
export function drawOutlook(pen: Pen, at: Point, outlook: Outlook, chosen: boolean): void {
  stamp(pen, at, chosen ? 0.72 : 0.62, () => {
    const shape = getShape(OUTLOOK_SHAPES[outlook]);
    if (chosen) {
      pen.fillStyle = OUTLOOK_INKS[outlook];
      circle(pen, 0, 0, 13);
      pen.fill();
    }
    pen.strokeStyle = chosen ? PAPER : OUTLOOK_INKS[outlook];
    pen.lineWidth = outlook === "safe" || outlook === "crash" ? 2.8 : 2;
    pen.stroke(shape);
  });
}

/** Where a car looks before its first move: the way in which a line close by is crossed, else along the open road. */
export function findStartAngle(track: Track, { x, y }: Point): number {
  const ways = [Cell.FinishRight, Cell.FinishDown, Cell.FinishLeft, Cell.FinishUp];
  const room = ways.map((finish, quarter) => {
    const [dx, dy] = [Math.cos, Math.sin].map((part) => Math.round(part((quarter * Math.PI) / 2)));
    const look = (cells: number): number => cellAt(track, x + dx * cells, y + dy * cells);
    if ([-4, -3, -2, -1, 1, 2, 3, 4].some((cells) => look(cells) === finish)) return Number.MAX_VALUE;
    let cells = 1;
    while (look(cells) === Cell.Road || look(cells) === finish) cells++;
    return cells;
  });
  return (room.indexOf(Math.max(...room)) * Math.PI) / 2;
}

/** A track's cars where they start, each with its character if there is room for it. */
export function drawStarts(pen: Pen, scale: number, track: Track): void {
  for (const [index, car] of track.cars.entries()) {
    drawCar(pen, scale, { ...car, index, angle: findStartAngle(track, car) }, 8);
  }
  if (scale < 12) return;
  const patches = track.cars.map((car) => findCarPatch(car, scale, 8));
  const labels = track.cars.map(({ id }, index) => ({ beside: patches[index], text: id, ink: CAR_INKS[index] }));
  drawLabels(pen, scale, labels, patches);
}
