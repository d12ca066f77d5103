import { drawKeyBar } from "../terminal/bars.js";
import type { Canvas } from "../terminal/canvas.js";
import { THEME } from "../terminal/color.js";
import { wrap } from "../terminal/text.js";
import { TextField } from "../terminal/text-field.js";
import type { Key } from "../terminal/view.js";

/** How long a line stays over the game, in ms. */
const SHOWN_MS = 8000;
const KEPT_LINES = 50;
/** The rows that chat may cover while the person plays, and its first row: below both games' scores. */
const CLOSED_ROWS = 3;
const TOP = 2;
/** What chat leaves free on the right, for the agar leaderboard. */
const MARGIN_COLUMNS = 21;
const WIDEST_COLUMNS = 80;

/** The rows that confined chat keeps to: its lines below the score bar, and its field above the key bar. */
export const CHAT_MARGINS = { top: TOP + CLOSED_ROWS, bottom: 2 };

interface Line {
  /** Null for a notice. */
  readonly from: string | null;
  readonly text: string;
  readonly atMs: number;
}

/** A room's talk: the newest lines over the game, and while the person types, the earlier ones too. */
export class Chat {
  private readonly heading: Line;
  private readonly lines: Line[] = [];
  private field: TextField | null = null;
  private nowMs = 0;

  /**
   * `heading` shows like a line at first, and then above the lines whenever the person types. `send` returns whether
   * the line went out; if not, it stays in the field.
   */
  constructor(
    heading: string,
    private readonly send: (text: string) => boolean,
    private readonly maxLength: number,
  ) {
    this.heading = { from: null, text: heading, atMs: 0 };
  }

  get typing(): boolean {
    return this.field !== null;
  }

  open(): void {
    this.field = new TextField("", this.maxLength);
  }

  close(): void {
    this.field = null;
  }

  add(from: string | null, text: string): void {
    if (this.lines.push({ from, text, atMs: this.nowMs }) > KEPT_LINES) this.lines.shift();
  }

  frame(elapsedMs: number): void {
    this.nowMs += elapsedMs;
  }

  key(key: Key): void {
    if (key.name === "escape") this.close();
    else if (key.name !== "enter") this.field?.key(key);
    else if (!this.field?.value.trim() || this.send(this.field.value)) this.close();
  }

  /** Confined, it keeps to `CHAT_MARGINS`, and makes up for that with the screen's whole width. */
  draw(canvas: Canvas, confined = false): void {
    const shown = [this.heading, ...this.lines].filter(({ atMs }) => this.field || this.nowMs - atMs < SHOWN_MS);
    const columns = Math.min(WIDEST_COLUMNS, canvas.width - (confined ? 0 : MARGIN_COLUMNS) - 3);
    if (confined) drawLines(canvas, { top: 1, rows: CHAT_MARGINS.top - 1, columns, end: CHAT_MARGINS.top }, shown);
    else if (!this.field) drawLines(canvas, { top: TOP, rows: CLOSED_ROWS, columns }, shown);
    else {
      const below = drawLines(canvas, { top: TOP, rows: CLOSED_ROWS, columns }, [this.heading]);
      drawLines(canvas, { top: below, rows: (canvas.height >> 1) - below, columns }, this.lines);
    }
    if (!this.field) return;
    const y = canvas.height - 2;
    canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, { bg: THEME.panel });
    const x = canvas.text(1, y, "Say: ", { fg: THEME.accent, bold: true });
    this.field.draw(canvas, x, y, canvas.width - x - 1);
    drawKeyBar(canvas, [
      ["Enter", "send"],
      ["Esc", "back to the game"],
    ]);
  }
}

interface Space {
  readonly top: number;
  readonly rows: number;
  readonly columns: number;
  /** The row at which even the last line is cut off. */
  readonly end?: number;
}

/** Draws the end of the lines on at most `rows` rows, or all of a longer last line, and returns the row below. */
function drawLines(canvas: Canvas, { top, rows, columns, end = canvas.height }: Space, lines: readonly Line[]): number {
  const wrapped = lines.slice(-rows).map(({ from, text }) => ({
    from,
    parts: wrap(from === null ? text : `${from}: ${text}`, columns),
  }));
  while (wrapped.length > 1 && wrapped.reduce((sum, { parts }) => sum + parts.length, 0) > rows) wrapped.shift();
  let y = top;
  for (const { from, parts } of wrapped) {
    for (const [row, part] of parts.slice(0, end - y).entries()) {
      // Further rows are indented, so that nobody's words pass for another's line.
      canvas.text(0, y, `${row === 0 ? " " : "  "}${part} `, {
        fg: from === null ? THEME.dim : THEME.text,
        bg: THEME.panel,
      });
      if (row === 0 && from !== null && part.startsWith(from))
        canvas.text(1, y, from, { fg: THEME.accent, bold: true });
      y++;
    }
  }
  return y;
}
