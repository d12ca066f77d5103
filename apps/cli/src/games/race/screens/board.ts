import { GROUND } from "@arcade/play/race";
import { Cell, cellAt, type Grid, isFinish, type Point } from "@arcade/racetrack";
import { CELL_CHARACTERS } from "@arcade/racetrack/internal";
import type { Area, Canvas, Style } from "../../../terminal/canvas.js";
import { textWidth } from "../../../terminal/text.js";

/** Columns and rows to a cell, from the largest. A cell is never narrower than a character, nor wider than a square. */
const SCALES: readonly Point[] = [
  { x: 6, y: 3 },
  { x: 4, y: 3 },
  { x: 3, y: 3 },
  { x: 4, y: 2 },
  { x: 3, y: 2 },
  { x: 2, y: 2 },
  { x: 2, y: 1 },
  { x: 1, y: 1 },
];

/** Share of the window that stays between a followed car and the edge. */
const MARGIN = 0.35;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** A track in a part of the screen: as large as fits, and scrolling where it does not fit. */
export class Board {
  private scale = SCALES[0];
  /** The cells in sight. */
  private sight: Area = { x: 0, y: 0, width: 0, height: 0 };
  /** Where the first of them is drawn. */
  private corner: Point = { x: 0, y: 0 };

  constructor(private readonly grid: Grid) {}

  get scrolls(): boolean {
    return this.sight.width < this.grid.width || this.sight.height < this.grid.height;
  }

  /** Takes up this area of the screen. */
  fit(area: Area): void {
    const { width, height } = this.grid;
    const fitting = SCALES.find(({ x, y }) => width * x <= area.width && height * y <= area.height);
    this.scale = fitting ?? (width * 2 <= area.width ? { x: 2, y: 1 } : { x: 1, y: 1 });
    this.sight.width = Math.min(width, Math.floor(area.width / this.scale.x));
    this.sight.height = Math.min(height, Math.floor(area.height / this.scale.y));
    this.corner = {
      x: area.x + ((area.width - this.sight.width * this.scale.x) >> 1),
      y: area.y + ((area.height - this.sight.height * this.scale.y) >> 1),
    };
    this.scroll(0, 0);
  }

  scroll(dx: number, dy: number): void {
    const { sight, grid } = this;
    sight.x = clamp(sight.x + dx, 0, grid.width - sight.width);
    sight.y = clamp(sight.y + dy, 0, grid.height - sight.height);
  }

  /** Scrolls as little as keeps a cell in sight, `margin` of the window away from the edges. */
  reveal({ x, y }: Point, margin = MARGIN): void {
    const shift = (at: number, size: number): number => {
      const gap = Math.max(1, Math.floor(size * margin));
      return at - clamp(at, gap, size - 1 - gap);
    };
    this.scroll(shift(x - this.sight.x, this.sight.width), shift(y - this.sight.y, this.sight.height));
  }

  drawGround(canvas: Canvas): void {
    const { sight } = this;
    for (let y = sight.y; y < sight.y + sight.height; y++) {
      for (let x = sight.x; x < sight.x + sight.width; x++) this.drawCell(canvas, x, y);
    }
  }

  /** Points to where the track goes on out of sight. */
  drawScrollMarks(canvas: Canvas, style: Style): void {
    const { sight, grid } = this;
    const [right, bottom] = [sight.x + sight.width - 1, sight.y + sight.height - 1];
    const [x, y] = [(sight.x + right) >> 1, (sight.y + bottom) >> 1];
    if (sight.x > 0) this.mark(canvas, { x: sight.x, y }, "◂", style);
    if (sight.y > 0) this.mark(canvas, { x, y: sight.y }, "▴", style);
    if (right < grid.width - 1) this.mark(canvas, { x: right, y }, "▸", style);
    if (bottom < grid.height - 1) this.mark(canvas, { x, y: bottom }, "▾", style);
  }

  /** Puts a character on a cell, and fills the cell if the style has a background. Off the grid means its edge. */
  mark(canvas: Canvas, cell: Point, char: string, style: Style): void {
    const area = this.locate(clamp(cell.x, 0, this.grid.width - 1), clamp(cell.y, 0, this.grid.height - 1));
    if (!area) return;
    if (style.bg !== undefined) canvas.fill(area, style);
    const width = textWidth(char);
    const shown = width >= 1 && width <= area.width ? char : "*";
    canvas.text(area.x + ((area.width - 1) >> 1), area.y + ((area.height - 1) >> 1), shown, style);
  }

  /** Puts brackets round a cell's character, where the cell is wide enough. */
  bracket(canvas: Canvas, cell: Point, style: Style): void {
    const area = this.locate(cell.x, cell.y);
    if (!area || area.width < 2) return;
    const [x, y] = [area.x + ((area.width - 1) >> 1), area.y + ((area.height - 1) >> 1)];
    if (area.width > 2) canvas.text(x - 1, y, "[", style);
    canvas.text(x + 1, y, area.width > 2 ? "]" : "◂", style);
  }

  shows({ x, y }: Point): boolean {
    return this.locate(x, y) !== null;
  }

  /** The cell that is drawn at a place on the screen, if any. */
  cellUnder({ x, y }: Point): Point | null {
    const { sight, scale, corner } = this;
    const cell = {
      x: sight.x + Math.floor((x - corner.x) / scale.x),
      y: sight.y + Math.floor((y - corner.y) / scale.y),
    };
    return this.shows(cell) ? cell : null;
  }

  private locate(x: number, y: number): Area | null {
    const { sight, scale, corner } = this;
    const [column, row] = [x - sight.x, y - sight.y];
    if (column < 0 || row < 0 || column >= sight.width || row >= sight.height) return null;
    return { x: corner.x + column * scale.x, y: corner.y + row * scale.y, width: scale.x, height: scale.y };
  }

  private drawCell(canvas: Canvas, x: number, y: number): void {
    const cell = cellAt(this.grid, x, y);
    if (isFinish(cell)) {
      const [fg, bg] = (x + y) % 2 ? [GROUND.flagDark, GROUND.flagLight] : [GROUND.flagLight, GROUND.flagDark];
      this.mark(canvas, { x, y }, CELL_CHARACTERS[cell], { fg, bg, bold: true });
    } else if (cell === Cell.Road) {
      this.mark(canvas, { x, y }, canvas.colors === "none" ? " " : "·", { fg: GROUND.roadMark, bg: GROUND.road });
    } else {
      const area = this.locate(x, y);
      const char = canvas.colors === "none" ? "#" : this.bordersRoad(x, y) ? "▒" : " ";
      if (area) canvas.fill(area, { fg: GROUND.hedge, bg: GROUND.grass }, char);
    }
  }

  private bordersRoad(x: number, y: number): boolean {
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) if (cellAt(this.grid, x + dx, y + dy) !== Cell.Wall) return true;
    }
    return false;
  }
}
