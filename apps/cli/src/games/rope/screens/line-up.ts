import { TEAM_COLORS } from "@arcade/play/rope";
import type { EntityName, Team } from "@arcade/rope-sim";
import { coachName, contestantName, NUMBERS, TEAMS } from "@arcade/rope-sim/internal";
import type { Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import type { MatchFeed } from "./feed.js";

const COLUMN_WIDTH = 32;
const NAME_WIDTH = 16;
const ROWS = 11;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const SPIN_MS = 80;

function listMembers(team: Team): EntityName[] {
  return [coachName(team), ...NUMBERS.map((number) => contestantName(team, number))];
}

/** What shows before the first event: the 13 entities, each with its thread or process once it has one. */
export function drawLineUp(canvas: Canvas, hosts: MatchFeed["hosts"], waitedMs: number): void {
  const [middle, top] = [canvas.width >> 1, Math.max(1, (canvas.height - ROWS) >> 1)];
  const spinner = SPINNER[Math.floor(waitedMs / SPIN_MS) % SPINNER.length];
  const drawEntity = (x: number, y: number, name: EntityName, fg: number): void => {
    const host = hosts.get(name);
    canvas.text(x, y, name, host ? { fg, bold: true } : { fg: THEME.dim });
    canvas.text(x + NAME_WIDTH, y, host ? `${host.kind} ${host.id}` : "starting", { fg: THEME.dim });
  };
  canvas.centered(top, `${spinner} Waiting for the match to begin`, { bold: true });
  drawEntity(middle - (COLUMN_WIDTH >> 1) + 2, top + 2, "referee", THEME.accent);
  for (const team of TEAMS) {
    const x = team === 1 ? middle - COLUMN_WIDTH : middle + 2;
    for (const [row, name] of listMembers(team).entries()) drawEntity(x, top + 4 + row, name, TEAM_COLORS[team - 1]);
  }
}
