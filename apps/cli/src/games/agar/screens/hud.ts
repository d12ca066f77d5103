import type { Standing, View } from "@arcade/agar-engine";
import {
  describeStanding,
  findOwnPlayer,
  formatClock,
  formatSize,
  HURRY_SECONDS,
  listLeaders,
  teamCoat,
  teamName,
} from "@arcade/play/agar";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { fit, textWidth, wrap } from "../../../terminal/text.js";
import { MARKS } from "./labels.js";
import { DARK_TEXT, shaded } from "./palette.js";

/** From this many rows on, there is room for a full leaderboard. */
export const TALL_ROWS = 36;
/** The most rows of a warning: what fits between the banner and the legend on a screen of 24. */
const WARNING_ROWS = 4;

/** The top row: the clock, the teams' scores, and as far as there is room, the player's standing and `status`. */
export function drawScoreBar(canvas: Canvas, view: View, status = ""): void {
  const { player, scores, secondsLeft } = view;
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, { bg: THEME.panel });
  const clock = { fg: secondsLeft <= HURRY_SECONDS ? THEME.bad : THEME.accent, bold: true };
  let x = canvas.text(1, 0, formatClock(view), clock) + 2;

  const chips = (letters?: number): string[] =>
    scores.map((score, team) => {
      const lead = team === player?.team ? "▸" : " ";
      return `${lead}${teamName(team).slice(0, letters)} ${formatSize(score)} `;
    });
  const shown = x + chips().join("").length <= canvas.width ? chips() : chips(1);
  shown.forEach((chip, team) => {
    x = canvas.text(x, 0, chip, { fg: DARK_TEXT, bg: teamCoat(team).body, bold: true });
  });

  const parts = [status, ...describeStanding(view)].filter(Boolean);
  while (parts.length > 0 && x + textWidth(parts.join("   ")) + 2 > canvas.width) parts.pop();
  canvas.text(canvas.width - 1 - textWidth(parts.join("   ")), 0, parts.join("   "));
}

/** One row of a leaderboard. The team shows as its colour, or without colour as its initial. */
export function drawLeader(canvas: Canvas, row: Area, view: View, leader: Standing & { rank: number }): void {
  const { x, y, width } = row;
  const own = leader.id === (view.result ? findOwnPlayer(view) : view.player)?.id;
  const size = formatSize(leader.size);
  const start = canvas.text(x, y, `${own ? "▸" : " "}${String(leader.rank).padStart(2)} `, {
    fg: own ? THEME.text : THEME.dim,
  });
  const team = canvas.colors === "none" && view.scores.length > 0 ? `${teamName(leader.team)[0]} ` : "";
  const style = { fg: teamCoat(leader.team).body, bold: own };
  canvas.text(start, y, team + leader.name, style, x + width - start - size.length - 1);
  canvas.text(x + width - size.length, y, size, { fg: own ? THEME.text : THEME.dim, bold: own });
}

/** The board's upper right corner, a row for each leader. */
export function leaderboardArea(canvas: Canvas, view: View): Area {
  const [width, rows] = canvas.height >= TALL_ROWS ? [26, 10] : [20, 4];
  return { x: canvas.width - width, y: 1, width, height: listLeaders(view, rows).length };
}

export function drawLeaderboard(canvas: Canvas, view: View): void {
  const area = leaderboardArea(canvas, view);
  shade(canvas, area);
  listLeaders(view, area.height).forEach((leader, row) => {
    drawLeader(canvas, { x: area.x, y: area.y + row, width: area.width - 1, height: 1 }, view, leader);
  });
}

/** What the marks mean, in the board's lower left corner. */
export function drawLegend(canvas: Canvas, view: View): void {
  const relations = (["threat", "prey", "teammate"] as const).slice(0, view.scores.length > 0 ? 3 : 2);
  const y = canvas.height - 2;
  shade(canvas, { x: 0, y, width: relations.reduce((sum, { length }) => sum + length + 4, 0), height: 1 });
  let x = 1;
  for (const relation of relations) {
    canvas.put(x, y, MARKS[relation].char, MARKS[relation].color);
    x = canvas.text(x + 2, y, relation, { fg: THEME.dim }) + 2;
  }
}

/** Lines that end in the middle of the lower half, clear of the player's cell. The last one is bold. */
export function drawBanner(canvas: Canvas, ...lines: readonly string[]): void {
  const width = Math.max(...lines.map(textWidth)) + 4;
  const y = Math.floor(canvas.height * 0.72) + 1 - lines.length;
  const style = { fg: THEME.text, bg: THEME.panel, inverse: canvas.colors === "none" };
  canvas.fill({ ...canvas.middle(width, lines.length), y }, style);
  lines.forEach((line, row) => {
    canvas.centered(y + row, line, { ...style, bold: row === lines.length - 1 });
  });
}

/** A strip above the legend. A text too long for it is cut short. */
export function drawWarning(canvas: Canvas, text: string): void {
  const columns = canvas.width - 4;
  const lines = wrap(text, columns);
  if (lines.length > WARNING_ROWS) lines.push(fit(lines.splice(WARNING_ROWS - 1).join(" "), columns));
  const y = canvas.height - 2 - lines.length;
  canvas.fill({ x: 0, y, width: canvas.width, height: lines.length }, { bg: THEME.panel });
  canvas.text(1, y, "!", { fg: THEME.bad, bold: true });
  lines.forEach((line, row) => {
    canvas.text(3, y + row, line, { fg: THEME.bad });
  });
}

/** Darkens a part of the board so that text can be read on it, while a threat below still shows. */
export function shade(canvas: Canvas, area: Area): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      canvas.put(x, y, " ", THEME.text, shaded(canvas.backgrounds[y * canvas.width + x], canvas.colors));
    }
  }
}
