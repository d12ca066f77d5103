import type { Result, View } from "@arcade/agar-engine";
import {
  describeMode,
  describeWinner,
  findOwnPlayer,
  formatSize,
  listFigures,
  listLeaders,
  plotScores,
  RULES,
  teamCoat,
  teamName,
} from "@arcade/play/agar";
import type { KeyHint } from "../../../terminal/bars.js";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { drawHelpSheet, drawKeyList } from "../../../terminal/help-sheet.js";
import type { Margins } from "./feed.js";
import { drawLeader } from "./hud.js";
import { drawPlot } from "./plot.js";

const BOX_WIDTH = 56;
const WIDE_BOX = 76;
const STANDINGS_COLUMNS = 30;
const FIGURE_COLUMNS = 19;
/** Wide enough that the top of the plot's scale is not read as a part of the figure beside it. */
const PLOT_GAP = 6;
const PLOT_ROWS = 9;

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
export function drawHelp(canvas: Canvas, view: View | undefined, otherKeys: readonly KeyHint[]): void {
  const rules = [
    `${RULES.goal} ${(view && describeMode(view.settings)) ?? ""}`,
    "",
    ...Object.values(RULES.spikes),
  ].join("\n");
  drawHelpSheet(canvas, "Agar", rules, [...(view?.watching ? [] : CONTROLS), ...otherKeys]);
}

/** The followed player's figures, side by side in two rows. A watcher reads in the row above whose they are. */
function drawFigures(canvas: Canvas, { x, y, width }: Omit<Area, "height">, view: View): void {
  const figures = listFigures(view);
  // Or a watcher would take them for their own.
  if (view.watching) canvas.centered(y - 1, `How ${view.player?.name} did`, { bold: true }, x, width);
  const columns = Math.floor(width / figures.length);
  figures.forEach(([label, value], index) => {
    canvas.centered(y, label, { fg: THEME.dim }, x + index * columns, columns);
    canvas.centered(y + 1, value, { bold: true }, x + index * columns, columns);
  });
}

/** Who ate the player, how that life went and how the match stands. It keeps low, so that the eater can be seen. */
export function drawDeathBox(canvas: Canvas, view: View, [what, next]: readonly [string, string]): void {
  const figures = listFigures(view);
  const box = { ...canvas.middle(BOX_WIDTH + 2, figures.length + 3) };
  box.y = Math.max(0, canvas.height - 2 - box.height);
  canvas.box(box, what);
  const x = box.x + 3;
  figures.forEach(([label, value], row) => {
    canvas.text(x, box.y + 1 + row, label, { fg: THEME.dim });
    canvas.text(x + FIGURE_COLUMNS - value.length, box.y + 1 + row, value, { bold: true });
  });
  canvas.text(x, box.y + box.height - 2, next, { fg: THEME.accent, bold: true });
  const plot = plotScores(view);
  const width = box.width - FIGURE_COLUMNS - PLOT_GAP - 5;
  if (plot) drawPlot(canvas, { x: x + FIGURE_COLUMNS + PLOT_GAP, y: box.y + 1, width, height: box.height - 2 }, plot);
}

/** A bar for each team, and below them as many of the largest players as fit. */
function drawStandings(canvas: Canvas, { x, y, width, height }: Area, view: View, { winner }: Result): void {
  const { scores } = view;
  scores.forEach((score, team) => {
    const style = { fg: teamCoat(team).body };
    const bar = Math.round((score / Math.max(1, ...scores)) * Math.max(0, width - 17));
    canvas.text(x, y + team, `${team === findOwnPlayer(view)?.team ? "▸" : " "}${teamName(team)}`, style);
    canvas.text(x + 8, y + team, "━".repeat(bar), style);
    canvas.text(x + width - 8, y + team, formatSize(score).padStart(8), { bold: team === winner });
  });
  const teamRows = Math.min(scores.length > 0 ? scores.length + 1 : 0, Math.max(scores.length, height - 1));
  listLeaders(view, Math.max(0, height - teamRows)).forEach((leader, row) => {
    drawLeader(canvas, { x, y: y + teamRows + row, width, height: 1 }, view, leader);
  });
}

/** The end of a match: the winner, the standings, the scores over time, and the followed player's figures. */
export function drawResultBox(
  canvas: Canvas,
  view: View,
  result: Result,
  footer: string,
  { top, bottom }: Margins = BARS,
): void {
  const { scores, leaderboard } = view;
  const plot = plotScores(view);
  const figureRows = view.player && view.story?.figures ? 3 : 0;
  // The frame, the winner with a free row, and the footer, with one too if there is room.
  const frameRows = canvas.height - top - bottom >= 20 ? 6 : 5;
  const wanted = Math.max(plot ? PLOT_ROWS : 0, scores.length + 1 + Math.min(10, leaderboard.length));
  const rows = Math.max(scores.length + 1, Math.min(wanted, canvas.height - top - bottom - figureRows - frameRows));
  const box = { ...canvas.middle(plot ? WIDE_BOX : BOX_WIDTH, rows + figureRows + frameRows) };
  box.y = Math.max(0, Math.min(Math.max(box.y, top), canvas.height - bottom - box.height));
  const [x, y, width] = [box.x + 3, box.y + 3, box.width - 6];
  canvas.box(box, "Time is up");
  const color = result.winner === null ? THEME.text : teamCoat(result.winner).body;
  canvas.centered(box.y + 1, describeWinner(view, result), { fg: color, bold: true }, x, width);
  const left = plot ? Math.min(STANDINGS_COLUMNS, width) : width;
  drawStandings(canvas, { x, y, width: left, height: rows }, view, result);
  if (plot) drawPlot(canvas, { x: x + left + PLOT_GAP, y, width: width - left - PLOT_GAP, height: rows }, plot);
  if (figureRows > 0) drawFigures(canvas, { x, y: y + rows + 1, width }, view);
  canvas.centered(box.y + box.height - 2, footer, { fg: THEME.accent }, x, width);
}
