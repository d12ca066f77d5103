import { CAR_COLORS, GROUND } from "@arcade/play/race";
import { Cell, cellAt, isFinish, type Track } from "@arcade/racetrack";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { type Color, THEME } from "../../../terminal/color.js";
import { replaceEmoji } from "./car-letters.js";
import { carStyle } from "./dashboard.js";

/** Pixels to a cell at most, so that a tiny track does not look like a large one. */
const MAX_ZOOM = 2;

/** A whole track in the middle of an area, two pixels to a character, with a label on the car `labelled`. */
export function drawMinimap(canvas: Canvas, area: Area, track: Track, labelled?: string): void {
  const room = Math.min(area.width / track.width, (area.height * 2) / track.height, MAX_ZOOM);
  const zoom = room >= 1 ? Math.floor(room) : room;
  const [width, height] = [Math.ceil(track.width * zoom), Math.ceil(track.height * zoom)];
  const left = area.x + ((area.width - width) >> 1);
  const top = area.y + Math.max(0, (area.height - Math.ceil(height / 2)) >> 1);

  const firstCell = (pixel: number): number => Math.floor(pixel / zoom);
  const covers = (pixel: number, cell: number): boolean =>
    cell === firstCell(pixel) || (cell > firstCell(pixel) && cell < firstCell(pixel + 1));
  const colorAt = (column: number, row: number): Color => {
    if (row >= height) return THEME.background;
    const car = track.cars.findIndex(({ x, y }) => covers(column, x) && covers(row, y));
    if (car >= 0) return CAR_COLORS[car];
    const [x, y] = [firstCell(column), firstCell(row)];
    // A line one cell thin must not fall between two pixels.
    for (let dx = 0; covers(column, x + dx); dx++) {
      for (let dy = 0; covers(row, y + dy); dy++) {
        if (!isFinish(cellAt(track, x + dx, y + dy))) continue;
        return (zoom < 1 ? column + row : x + y) % 2 ? GROUND.flagLight : GROUND.flagDark;
      }
    }
    return cellAt(track, x, y) === Cell.Wall ? GROUND.grass : GROUND.roadMark;
  };

  for (let row = 0; row < height; row += 2) {
    for (let column = 0; column < width; column++) {
      const [upper, lower] = [colorAt(column, row), colorAt(column, row + 1)];
      const walls = Number(upper === GROUND.grass) + 2 * Number(lower === GROUND.grass);
      canvas.put(left + column, top + row / 2, canvas.colors === "none" ? " ▀▄█"[walls] : "▀", upper, lower);
    }
  }
  const car = track.cars.find(({ id }) => id === labelled);
  if (!car) return;
  const [x, y] = [left + Math.ceil((car.x + 1) * zoom), top + (Math.ceil((car.y + 1) * zoom - 1) >> 1)];
  canvas.text(x, y, `◂ car ${replaceEmoji(car.id, track)} `, carStyle({ crashed: false }, track.cars.indexOf(car)));
}
