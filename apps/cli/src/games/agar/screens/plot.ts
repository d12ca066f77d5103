import type { Point } from "@arcade/agar-engine";
import { formatSize, type ScorePlot, teamCoat } from "@arcade/play/agar";
import { formatTime } from "@arcade/play/common";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { type Color, THEME } from "../../../terminal/color.js";
import { fit, textWidth } from "../../../terminal/text.js";

type Line = ScorePlot["lines"][number];

/** A braille character is two dots wide and four high. These are their bits, by row and column. */
const BRAILLE = 0x2800;
const DOTS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/** Room for the two times below the plot. */
const LEAST_COLUMNS = 11;

function colorOf({ team }: Line): Color {
  return team === null ? THEME.dim : teamCoat(team).body;
}

/** The line's height at each of so many even steps from its start to its end. */
function resample(points: readonly Point[], steps: number): number[] {
  return Array.from({ length: steps }, (_, step) => {
    const x = step / Math.max(1, steps - 1);
    const next = points.findIndex((point) => point.x >= x);
    const [from, to] = [points[Math.max(0, next - 1)], points[next]];
    return to.x > from.x ? from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x) : to.y;
  });
}

function drawDots(canvas: Canvas, area: Area, line: Line): void {
  const rows = resample(line.points, 2 * area.width).map((y) => Math.round((1 - y) * (4 * area.height - 1)));
  rows.forEach((row, column) => {
    const before = rows[column - 1] ?? row;
    for (let dot = Math.min(row, before + 1); dot <= Math.max(row, before - 1); dot++) {
      const [x, y] = [area.x + (column >> 1), area.y + (dot >> 2)];
      const there = Math.max(BRAILLE, canvas.chars[y * canvas.width + x].charCodeAt(0));
      canvas.put(x, y, String.fromCharCode(there | DOTS[dot & 3][column & 1]), colorOf(line));
    }
  });
}

/** Without colour a line is drawn in a letter: a team's initial, or in free-for-all L for the leader and a star. */
function letterOf({ name, team }: Line, freeForAll: boolean): string {
  return freeForAll && team !== null ? "*" : name[0];
}

/** The scores over time. Its left columns hold the scale, and its last row the times and, in free-for-all, a key. */
export function drawPlot(canvas: Canvas, area: Area, { lines, top, seconds }: ScorePlot): void {
  const scale = formatSize(top);
  const inner = {
    x: area.x + scale.length + 1,
    y: area.y,
    width: area.width - scale.length - 1,
    height: area.height - 1,
  };
  if (inner.width < LEAST_COLUMNS || inner.height < 2) return;
  const [dim, bottom] = [{ fg: THEME.dim }, area.y + inner.height];
  const freeForAll = lines.some(({ team }) => team === null);
  canvas.fill({ ...inner, x: inner.x - 1, width: 1 }, { fg: THEME.line }, "│");
  canvas.text(area.x, area.y, scale, dim);
  canvas.text(inner.x - 2, bottom - 1, "0", dim);
  for (const line of lines) {
    if (canvas.colors !== "none") drawDots(canvas, inner, line);
    else {
      resample(line.points, inner.width).forEach((y, column) => {
        canvas.put(inner.x + column, inner.y + Math.round((1 - y) * (inner.height - 1)), letterOf(line, freeForAll));
      });
    }
  }
  const end = formatTime(Math.round(seconds));
  canvas.text(inner.x + inner.width - textWidth(end), bottom, end, dim);
  if (!freeForAll) canvas.text(inner.x, bottom, formatTime(0), dim);
  let x = inner.x;
  for (const line of freeForAll ? lines : []) {
    const mark = canvas.colors === "none" ? letterOf(line, true) : "─";
    const room = inner.x + inner.width - end.length - 1 - x;
    x = canvas.text(x, bottom, fit(`${mark} ${line.name}`, Math.max(0, room)), { fg: colorOf(line) }) + 2;
  }
}
