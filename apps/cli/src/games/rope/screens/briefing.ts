import { describeGoal } from "@arcade/play/rope";
import type { CoachView } from "@arcade/rope-sim";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { textWidth } from "../../../terminal/text.js";

/** The rows at the foot of the scene that the rope on the grass, the mark and the ruler take. */
const ROPE_ROWS = 4;

/** The goal and the rules, on the grass that is empty while a person makes the match's first pick. */
export function drawBriefing(canvas: Canvas, scene: Area, scale: number, { side, settings }: CoachView): void {
  const lines = describeGoal(settings, side);
  const width = Math.max(...lines.map(textWidth)) + 2;
  const y = scene.y + scene.height - ROPE_ROWS - 2 * (scale - 1) - lines.length;
  if (y < scene.y || width > canvas.width) return;
  canvas.fill({ x: (canvas.width - width) >> 1, y, width, height: lines.length }, { bg: THEME.panel });
  for (const [row, text] of lines.entries()) canvas.centered(y + row, text, { fg: THEME.text, bold: row === 0 });
}
