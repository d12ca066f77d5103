import {
  type Camera,
  type CellView,
  type Disc,
  radiusOf,
  type Screen,
  scaleOf,
  toScreen,
  type View,
} from "@arcade/agar-engine";
import { findMelting, findMergeProgress, findOwnPlayer, teamCoat } from "@arcade/play/agar";
import { cssColor } from "../../../common/dom.js";
import { circle, type Pen } from "../../../common/surface.js";
import { drawCell, drawDrips, drawMergeDial, drawSpike, findFoodColor, type Spot } from "./bodies.js";
import { Swallows } from "./swallows.js";

/** The grid's squares, in board units. They double until they are this many pixels wide. */
const GRID_UNITS = 6.25;
const LEAST_GRID_PIXELS = 18;
/** Time in which a cell covers 63% of the way to a new size, in ms. */
const GROW_MS = 90;
/** How far inside the minimap a cell's centre stays, in pixels. */
const MAP_MARGIN = 5;

const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

/** Draws views. It remembers each cell's size as drawn, so that a meal swells it rather than pops it. */
export class Board {
  private radii = new Map<number, number>();
  private seconds = 0;
  private readonly swallows: Swallows;

  constructor(private readonly pen: Pen) {
    this.swallows = new Swallows(pen);
  }

  draw(view: View, camera: Camera, screen: Screen, elapsedMs: number): void {
    const { pen } = this;
    const scale = scaleOf(camera, screen);
    const spotOf = (disc: Disc, radius = radiusOf(disc.size)): Spot => ({
      ...toScreen(camera, screen, disc),
      radius: radius * scale,
    });
    if (!STILLNESS.matches) this.seconds += elapsedMs / 1000;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    this.drawGround(view.boardSize, camera, screen);

    for (const food of view.food) {
      const { x, y, radius } = spotOf(food);
      circle(pen, x, y, Math.max(1, radius * (1 + 0.08 * Math.sin(food.id + 3 * this.seconds))));
      pen.fillStyle = findFoodColor(food);
      pen.fill();
      pen.globalAlpha = 0.14;
      circle(pen, x, y, radius * 1.7);
      if (food.team === null) pen.fill();
      pen.globalAlpha = 1;
    }

    // The larger lies on top, so a small cell can hide under a spike.
    const radii = new Map<number, number>();
    const own = findOwnPlayer(view);
    const melting = findMelting(view);
    for (const body of [...view.spikes, ...view.cells].sort((a, b) => a.size - b.size || a.id - b.id)) {
      const wanted = radiusOf(body.size);
      const radius = wanted + ((this.radii.get(body.id) ?? wanted) - wanted) * Math.exp(-elapsedMs / GROW_MS);
      radii.set(body.id, radius);
      const spot = spotOf(body, radius);
      if (!isCell(body)) {
        drawSpike(pen, spot, body.id + this.seconds / 8);
        continue;
      }
      if (body.team === melting?.team && body.size > view.settings.startSize) {
        drawDrips(pen, body, spot, melting.perSecond, this.seconds);
      }
      drawCell(pen, body, spot, body.owner === own?.id, this.seconds);
      const progress = findMergeProgress(view, body);
      if (progress !== null) drawMergeDial(pen, spot, progress);
    }
    this.radii = radii;
    this.swallows.draw(view, spotOf, elapsedMs, STILLNESS.matches);
  }

  private drawGround(boardSize: number, camera: Camera, screen: Screen): void {
    const { pen } = this;
    const scale = scaleOf(camera, screen);
    const { x: left, y: top } = toScreen(camera, screen, { x: 0, y: 0 });
    const side = boardSize * scale;
    pen.fillStyle = "#0d0f17";
    pen.fillRect(0, 0, screen.width, screen.height);
    pen.fillStyle = "#181d2e";
    pen.fillRect(left, top, side, side);

    let step = GRID_UNITS * scale;
    while (step < LEAST_GRID_PIXELS) step *= 2;
    const first = (edge: number): number => (edge > 0 ? edge : edge % step);
    const [right, bottom] = [Math.min(left + side, screen.width), Math.min(top + side, screen.height)];
    pen.fillStyle = "#222840";
    for (let x = first(left); x < right; x += step) pen.fillRect(x, first(top), 1, bottom - first(top));
    for (let y = first(top); y < bottom; y += step) pen.fillRect(first(left), y, right - first(left), 1);

    pen.strokeStyle = "#6672ad";
    pen.lineWidth = 3;
    pen.strokeRect(left, top, side, side);
  }
}

function isCell(body: Disc): body is CellView {
  return "owner" in body;
}

/** Where on the board the camera is, with the cells in sight and the teammates beyond it. */
export function drawMinimap(pen: Pen, { width }: Screen, view: View, camera: Camera): void {
  const scale = width / view.boardSize;
  pen.clearRect(0, 0, width, width);
  pen.fillStyle = "#ffffff14";
  for (const third of [width / 3, (2 * width) / 3]) {
    pen.fillRect(third, 0, 1, width);
    pen.fillRect(0, third, width, 1);
  }
  pen.fillStyle = "#ffffff26";
  const [across, down] = [camera.width * scale, camera.height * scale];
  pen.fillRect(camera.x * scale - across / 2, camera.y * scale - down / 2, across, down);
  const inSight = new Set(view.cells.map(({ owner }) => owner));
  const teammates = (view.story?.teammates ?? [])
    .filter(({ id }) => !inSight.has(id))
    .map((mate) => ({ ...mate, owner: mate.id, team: view.player?.team ?? 0 }));
  const dots = [...teammates, ...view.cells].map((dot) => ({ ...dot, own: dot.owner === findOwnPlayer(view)?.id }));
  // One's own lie on top.
  for (const { x, y, size, team, own } of dots.sort((a, b) => Number(a.own) - Number(b.own))) {
    const radius = Math.max(own ? 4 : 2.5, radiusOf(size) * scale);
    // A small cell at the board's edge would be cut off by the map's frame.
    const place = (along: number): number => Math.min(Math.max(along * scale, MAP_MARGIN), width - MAP_MARGIN);
    circle(pen, place(x), place(y), radius);
    pen.fillStyle = own ? "#fff" : cssColor(teamCoat(team).body);
    pen.fill();
  }
}
