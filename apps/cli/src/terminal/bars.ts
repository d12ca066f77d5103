import type { Canvas } from "./canvas.js";
import { THEME } from "./color.js";
import { textWidth } from "./text.js";

/** A key and what it does: ["Enter", "play"]. */
export type KeyHint = readonly [key: string, action: string];

/** The top row of a screen. */
export function drawTitleBar(canvas: Canvas, title: string, detail = ""): void {
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, { bg: THEME.panel });
  const end = canvas.text(1, 0, title, { fg: THEME.accent, bold: true }, canvas.width - 2);
  const start = Math.max(end + 2, canvas.width - 1 - textWidth(detail));
  canvas.text(start, 0, detail, { fg: THEME.dim }, canvas.width - 1 - start);
}

const hintWidth = ([key, action]: KeyHint): number => textWidth(`${key} ${action}  `);

/** The bottom row of a screen. Where the row is too short, hints before the last one, the way out, are dropped. */
export function drawKeyBar(canvas: Canvas, hints: readonly KeyHint[]): void {
  const y = canvas.height - 1;
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, { bg: THEME.panel });
  const shown = [...hints];
  while (shown.length > 1 && shown.reduce((sum, hint) => sum + hintWidth(hint), -1) > canvas.width) shown.splice(-2, 1);
  shown.reduce((x, hint) => drawHint(canvas, x, y, hint), 1);
}

/** Draws hints from left to right, on as many rows as they need. */
export function drawHints(canvas: Canvas, left: number, top: number, width: number, hints: readonly KeyHint[]): void {
  let [x, y] = [left, top];
  for (const hint of hints) {
    if (x > left && x + hintWidth(hint) - 2 > left + width) [x, y] = [left, y + 1];
    x = drawHint(canvas, x, y, hint);
  }
}

function drawHint(canvas: Canvas, x: number, y: number, [key, action]: KeyHint): number {
  const end = canvas.text(x, y, key, { fg: THEME.accent, bold: true });
  return canvas.text(end + 1, y, action, { fg: THEME.dim }) + 2;
}
