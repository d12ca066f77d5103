import { Cell, cellAt, type Track } from "@arcade/racetrack";
import type { Area, Canvas } from "../terminal/canvas.js";
import { type Color, THEME } from "../terminal/color.js";
import { CAR_COLORS, GROUND } from "./palette.js";

/** Pixels to a cell at most, so that a tiny track does not look like a large one. */
const MAX_ZOOM = 2;

/** A whole track in the middle of an area, two pixels to a character, with a label on the car `labelled`. */
export function drawMinimap(canvas: Canvas, area: Area, track: Track, labelled?: string): void {
  const room = Math.min(area.width / track.width, (area.height * 2) / track.height, MAX_ZOOM);
  const zoom = room >= 1 ? Math.floor(room) : room;
  const [width, height] = [Math.ceil(track.width * zoom), Math.ceil(track.height * zoom)];
  const left = area.x + ((area.width - width) >> 1);
  const top = area.y + Math.max(0, (area.height - Math.ceil(height / 2)) >> 1);

  const colorAt = (column: number, row: number): Color => {
    if (row >= height) return THEME.background;
    const [x, y] = [Math.floor(column / zoom), Math.floor(row / zoom)];
    const span = Math.max(1, 1 / zoom);
    const car = track.cars.findIndex((at) => at.x >= x && at.x < x + span && at.y >= y && at.y < y + span);
    if (car >= 0) return CAR_COLORS[car];
    const cell = cellAt(track, x, y);
    if (cell === Cell.Wall) return GROUND.grass;
    if (cell === Cell.Road) return GROUND.roadMark;
    return (x + y) % 2 ? GROUND.flagLight : GROUND.flagDark;
  };

  for (let row = 0; row < height; row += 2) {
    for (let column = 0; column < width; column++) {
      const [upper, lower] = [colorAt(column, row), colorAt(column, row + 1)];
      const walls = Number(upper === GROUND.grass) + 2 * Number(lower === GROUND.grass);
      canvas.put(left + column, top + row / 2, canvas.colors === "none" ? " ▀▄█"[walls] : "▀", upper, lower);
    }
  }
  for (const [index, { id, x, y }] of track.cars.entries()) {
    const style = { fg: THEME.background, bg: CAR_COLORS[index], bold: true };
    if (id === labelled) canvas.text(left + Math.floor((x + 1) * zoom), top + ((y * zoom) >> 1), `◂ ${id} `, style);
  }
}
