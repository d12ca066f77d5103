import { drawKeyBar, type KeyHint } from "./bars.js";
import type { Area, Canvas } from "./canvas.js";
import { THEME } from "./color.js";
import { wrap } from "./text.js";

export const HELP_HINT: KeyHint = ["?", "help"];

const SHEET_COLUMNS = 80;
const KEY_COLUMNS = 19;

/** Draws keys and what they do, one to a row. */
export function drawKeyList(canvas: Canvas, { x, y, width }: Omit<Area, "height">, keys: readonly KeyHint[]): void {
  for (const [row, [key, action]] of keys.entries()) {
    canvas.text(x, y + row, key, { fg: THEME.accent });
    canvas.text(x + KEY_COLUMNS, y + row, action, {}, width - KEY_COLUMNS);
  }
}

/** A game's rules and keys, over its screen. Where rows are short, the rules give way to the keys. */
export function drawHelpSheet(canvas: Canvas, title: string, rules: string, keys: readonly KeyHint[]): void {
  const width = Math.min(SHEET_COLUMNS, canvas.width);
  const lines = wrap(`${rules}\n`, width - 4).slice(0, Math.max(0, canvas.height - keys.length - 3));
  const height = lines.length + keys.length + 2;
  const box = { ...canvas.middle(width, height), y: Math.max(0, (canvas.height - 1 - height) >> 1) };
  canvas.box(box, title);
  for (const [row, line] of lines.entries()) canvas.text(box.x + 2, box.y + 1 + row, line);
  drawKeyList(canvas, { x: box.x + 2, y: box.y + 1 + lines.length, width: width - 4 }, keys);
  drawKeyBar(canvas, [["Any key", "close"]]);
}
