import type { Result, View } from "@arcade/agar-engine";
import { describeWinner, findOwnPlayer, formatSize, listLeaders, RULES, teamCoat, teamName } from "@arcade/play/agar";
import type { KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { drawHelpSheet, drawKeyList } from "../../../terminal/help-sheet.js";
import type { Margins } from "./feed.js";
import { drawLeader } from "./hud.js";

const BOX_WIDTH = 56;

/** The score bar and the key bar, each with a free row. */
const BARS: Margins = { top: 2, bottom: 2 };

const CONTROLS: readonly KeyHint[] = [
  ["Mouse", "steer; the screen's centre stops"],
  ["Arrows, WASD", "steer, until the next key"],
  ["Two at once", "go diagonally (also 7 9 1 3)"],
  ["x, 5", "stop"],
  ["Space, left click", "split"],
  ["e, right click", "throw food"],
];

/** The box that p, Esc and q open: the controls in full, and the way out. */
export function drawPauseBox(canvas: Canvas, title: string): void {
  const box = canvas.middle(BOX_WIDTH + 4, CONTROLS.length + 6);
  canvas.box(box, title);
  drawKeyList(canvas, { x: box.x + 3, y: box.y + 2, width: box.width - 4 }, CONTROLS);
  canvas.centered(box.y + box.height - 3, "Enter plays on, q leaves the match", { bold: true });
}

/** The sheet that ? opens. `otherKeys` are those that are not for steering. */
export function drawHelp(canvas: Canvas, watching: boolean, otherKeys: readonly KeyHint[]): void {
  const rules = [RULES.goal, "", ...Object.values(RULES.spikes)].join("\n");
  drawHelpSheet(canvas, "Agar", rules, [...(watching ? [] : CONTROLS), ...otherKeys]);
}

/** The end of a match: the winner, a bar for each team, and the largest players. */
export function drawResultBox(
  canvas: Canvas,
  view: View,
  result: Result,
  footer: string,
  { top, bottom }: Margins = BARS,
): void {
  const { scores } = view;
  const teamRows = scores.length > 0 ? scores.length + 1 : 0;
  const shown = listLeaders(view, Math.max(1, Math.min(10, canvas.height - top - bottom - teamRows - 7)));
  const box = { ...canvas.middle(BOX_WIDTH, teamRows + shown.length + 7) };
  box.y = Math.min(Math.max(box.y, top), canvas.height - box.height);
  const [x, width] = [box.x + 3, box.width - 6];
  canvas.box(box, "Time is up");
  const color = result.winner === null ? THEME.text : teamCoat(result.winner).body;
  canvas.centered(box.y + 2, describeWinner(view, result), { fg: color, bold: true }, x, width);
  scores.forEach((score, team) => {
    const [y, style] = [box.y + 4 + team, { fg: teamCoat(team).body }];
    canvas.text(x, y, `${team === findOwnPlayer(view)?.team ? "▸" : " "}${teamName(team)}`, style);
    canvas.text(x + 8, y, "━".repeat(Math.round((score / Math.max(1, ...scores)) * (width - 17))), style);
    canvas.text(x + width - 8, y, formatSize(score).padStart(8), { bold: team === result.winner });
  });
  shown.forEach((leader, row) => {
    drawLeader(canvas, { x, y: box.y + 4 + teamRows + row, width, height: 1 }, view, leader);
  });
  canvas.centered(box.y + box.height - 2, footer, { fg: THEME.accent }, x, width);
}
