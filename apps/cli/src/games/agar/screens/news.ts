import type { Point, View } from "@arcade/agar-engine";
import { describeMelting, findCall, findMelting, listKills, type News, teamCoat } from "@arcade/play/agar";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { type Color, THEME } from "../../../terminal/color.js";
import { fit, textWidth } from "../../../terminal/text.js";
import { leaderboardArea, shade, TALL_ROWS } from "./hud.js";
import { MARKS } from "./labels.js";
import { DARK_TEXT } from "./palette.js";

const KILL_COLUMNS = 34;
/** Below the rows that a room's chat takes. */
const CALL_ROW = 5;

/** A line over the board, and the room that it takes. */
export interface Note extends Area {
  readonly text: string;
  readonly color: Color;
  readonly bold: boolean;
}

function colorOf({ team }: Pick<News, "team">): Color {
  return team === null ? THEME.accent : teamCoat(team).body;
}

/** Who melts, below the scores, and the latest kills, below the leaderboard. */
export function listNotes(canvas: Canvas, view: View): Note[] {
  const note = (text: string, y: number, color: Color, bold: boolean): Note => {
    const width = textWidth(text) + 2;
    return { x: canvas.width - width, y, width, height: 1, text, color, bold };
  };
  const top = leaderboardArea(canvas, view).height + 2;
  const kills = listKills(view)
    .slice(canvas.height >= TALL_ROWS ? -5 : -3)
    .map((kill, row) => note(fit(kill.text, KILL_COLUMNS), top + row, colorOf(kill), kill.own));
  const [melting, words] = [findMelting(view), describeMelting(view)];
  return melting && words ? [...kills, { ...note(words, 1, colorOf(melting), false), x: 0 }] : kills;
}

export function drawNote(canvas: Canvas, note: Note): void {
  shade(canvas, note);
  canvas.text(note.x + 1, note.y, note.text, { fg: note.color, bold: note.bold });
}

export function drawCall(canvas: Canvas, view: View): void {
  const call = findCall(view);
  if (!call) return;
  const style = { fg: DARK_TEXT, bg: colorOf(call), bold: true, inverse: canvas.colors === "none" };
  canvas.centered(CALL_ROW, `  ${call.text}  `, style);
}

/** The board's lower right corner, above the row of the legend. */
export function minimapArea({ width, height }: Canvas): Area {
  const rows = height >= TALL_ROWS ? 8 : 5;
  return { x: width - 2 * rows - 1, y: height - rows - 3, width: 2 * rows + 1, height: rows + 1 };
}

/** Where on the board the followed player and their teammates are. */
export function drawMinimap(canvas: Canvas, { boardSize, camera, player, story }: View): void {
  if (!player) return;
  const { x: left, y: top, width, height } = minimapArea(canvas);
  const frame = { fg: THEME.line };
  shade(canvas, { x: left, y: top, width, height });
  canvas.text(left, top, `╭${"─".repeat(width - 1)}`, frame);
  canvas.fill({ x: left, y: top + 1, width: 1, height: height - 1 }, frame, "│");
  const step = (place: number, steps: number): number =>
    Math.max(1, Math.min(steps - 1, Math.ceil((place / boardSize) * (steps - 1))));
  const mark = ({ x, y }: Point, char: string, color: Color): void =>
    canvas.put(left + step(x, width), top + step(y, height), char, color);
  for (const mate of story?.teammates ?? []) mark(mate, MARKS.teammate.char, teamCoat(player.team).body);
  mark(camera, "●", THEME.text);
}
