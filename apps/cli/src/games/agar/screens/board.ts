import {
  type Camera,
  type CellView,
  type Disc,
  type FoodView,
  radiusOf,
  type SpikeView,
  scaleOf,
  toScreen,
  type View,
} from "@arcade/agar-engine";
import { pelletColor, teamCoat } from "@arcade/play/agar";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { drawLabels } from "./labels.js";
import { chooseGround, type Ground, OWN_RIM, SPIKE } from "./palette.js";
import { Pixels, TEXTURE } from "./pixels.js";

/** The part of a view that lies on the board. */
export type BoardContents = Pick<View, "boardSize" | "settings" | "player" | "cells" | "spikes" | "food"> & {
  /** The team whose cells drip, and the match's time, which moves the drops. */
  readonly melting?: { readonly team: number; readonly seconds: number };
};

/** Board units between grid lines. It doubles while the lines would be closer than the least gap, in pixels. */
const GRID_STEP = 20;
const LEAST_GRID_GAP = 8;

/** Below this radius in pixels a disc would be a smudge, so it is drawn as a crisp square. */
const LEAST_ROUND_RADIUS = 1.4;

/** Where drops leave a melting cell, in radii from its middle. A larger cell has more of them. */
const DRIPS = [0.3, -0.4, 0.7, -0.75, 0];

/** Draws what a camera sees into an area of the canvas. No name goes where it will be `covered`. */
export function drawBoard(
  canvas: Canvas,
  area: Area,
  scene: BoardContents,
  camera: Camera,
  covered: readonly Area[] = [],
): void {
  const pixels = new Pixels(area.width, area.height * 2, canvas.colors === "true");
  drawGround(pixels, camera, scene.boardSize, chooseGround(canvas.colors));
  for (const food of scene.food) drawFood(pixels, camera, food);
  for (const cell of scene.cells) drawDrips(pixels, camera, cell, scene);
  // The larger covers the smaller, so a small cell can hide under a spike.
  for (const thing of [...scene.spikes, ...scene.cells].sort((a, b) => a.size - b.size || a.id - b.id)) {
    if (isCell(thing)) drawCell(pixels, camera, thing, scene);
    else drawSpike(pixels, camera, thing);
  }
  pixels.copyTo(canvas, area);
  drawLabels(canvas, area, scene, camera, covered);
}

function isCell(thing: CellView | SpikeView): thing is CellView {
  return "owner" in thing;
}

function place(pixels: Pixels, camera: Camera, disc: Disc): { x: number; y: number; radius: number } {
  const { x, y } = toScreen(camera, pixels, disc);
  return { x, y, radius: radiusOf(disc.size) * scaleOf(camera, pixels) };
}

function drawGround(pixels: Pixels, camera: Camera, boardSize: number, ground: Ground): void {
  const scale = scaleOf(camera, pixels);
  const origin = toScreen(camera, pixels, { x: 0, y: 0 });
  const [left, top] = [Math.round(origin.x), Math.round(origin.y)];
  const width = Math.round(origin.x + boardSize * scale) - left;
  const height = Math.round(origin.y + boardSize * scale) - top;

  pixels.rectangle(0, 0, pixels.width, pixels.height, ground.outside, TEXTURE.outside);
  pixels.rectangle(left - 1, top - 1, width + 2, height + 2, ground.edge, TEXTURE.edge);
  pixels.rectangle(left, top, width, height, ground.board, TEXTURE.blank);

  let gap = GRID_STEP * scale;
  while (gap < LEAST_GRID_GAP) gap *= 2;
  const columns = gridLines(origin.x, gap, Math.min(pixels.width, left + width));
  const rows = gridLines(origin.y, gap, Math.min(pixels.height, top + height));
  for (const x of columns) pixels.rectangle(x, top, 1, height, ground.grid, TEXTURE.blank);
  for (const y of rows) {
    pixels.rectangle(left, y, width, 1, ground.grid, TEXTURE.blank);
    for (const x of columns) pixels.rectangle(x, y, 1, 1, ground.grid, TEXTURE.dot);
  }
}

/** The pixels from 0 to before `end` that lie a whole number of gaps past `origin`. */
function gridLines(origin: number, gap: number, end: number): number[] {
  const lines: number[] = [];
  for (let index = Math.max(1, Math.ceil(-origin / gap)); Math.round(origin + index * gap) < end; index++) {
    lines.push(Math.round(origin + index * gap));
  }
  return lines;
}

function drawFood(pixels: Pixels, camera: Camera, food: FoodView): void {
  const { x, y, radius } = place(pixels, camera, food);
  const color = food.team === null ? pelletColor(food.id) : teamCoat(food.team).body;
  if (radius >= LEAST_ROUND_RADIUS) {
    pixels.blob({ x, y, radius, coat: { body: color, rim: color }, texture: TEXTURE.food });
    return;
  }
  const side = Math.max(1, Math.round(radius * 1.8));
  pixels.rectangle(Math.round(x - side / 2), Math.round(y - side / 2), side, side, color, TEXTURE.food);
}

function drawCell(pixels: Pixels, camera: Camera, cell: CellView, { player }: BoardContents): void {
  const { x, y, radius } = place(pixels, camera, cell);
  const own = cell.owner === player?.id;
  const { body, rim } = teamCoat(cell.team);
  const texture = own ? TEXTURE.own : cell.team === player?.team ? TEXTURE.friend : TEXTURE.foe;
  // However far the camera zooms out, a cell covers a pixel.
  pixels.blob({ x, y, radius: Math.max(0.75, radius), coat: { body, rim: own ? OWN_RIM : rim }, texture });
}

function drawDrips(pixels: Pixels, camera: Camera, cell: CellView, { melting, settings }: BoardContents): void {
  if (cell.team !== melting?.team || cell.size <= settings.startSize) return;
  const { x, y, radius } = place(pixels, camera, cell);
  for (const [index, across] of DRIPS.slice(0, Math.ceil(radius / 2)).entries()) {
    const fallen = (melting.seconds + 0.37 * (index + cell.id)) % 1;
    const down = radius * Math.sqrt(1 - across ** 2) + fallen * (3 + radius / 3);
    pixels.rectangle(
      Math.floor(x + across * radius),
      Math.floor(y + down),
      1,
      1,
      teamCoat(cell.team).rim,
      TEXTURE.drip,
    );
  }
}

function drawSpike(pixels: Pixels, camera: Camera, spike: SpikeView): void {
  const { x, y, radius } = place(pixels, camera, spike);
  // A point needs about four pixels of outline to be seen as one.
  const teeth = radius < 5.5 ? 8 : radius < 9 ? 10 : radius < 15 ? 12 : 16;
  pixels.blob({ x, y, radius, coat: SPIKE, texture: TEXTURE.spike, teeth });
}
