import type { TrioPicker } from "@arcade/play/rope";
import { ACTIVITIES, describeVerdict, formatPosition, TEAM_COLORS } from "@arcade/play/rope";
import type { CoachState, ContestantState, GameResult, MatchEvent, Pair, Snapshot, Team } from "@arcade/rope-sim";
import { coachName, contestantName, describeGame, describeMatch, TRIO_SIZE } from "@arcade/rope-sim/internal";
import type { Host } from "@arcade/rope-sim/node";
import type { Area, Canvas, Style } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { textWidth } from "../../../terminal/text.js";
import type { MatchFeed } from "./feed.js";

/** A frame, the coach, and five contestants. */
export const PANEL_ROWS = 8;
/** The width that shows all of a team's panel. */
export const TEAM_COLUMNS = 28;

/** Room for a word of `ACTIVITIES`, or for a process id. */
const NOTE_COLUMNS = 8;
/** From this width a team's panel has room for both. */
const WIDE_PANEL = 40;

const DIM = { fg: THEME.dim };

/** The teams, their coaches and the games won, on one row. The coach of `side` stands out. */
export function drawScore(canvas: Canvas, y: number, { score }: Snapshot, coaches: Pair<string>, side?: Team): void {
  const middle = canvas.width >> 1;
  canvas.text(middle - 1 - String(score[0]).length, y, `${score[0]} - ${score[1]}`, { bold: true });
  canvas.text(middle - 11, y, "TEAM 1", { fg: TEAM_COLORS[0], bold: true });
  canvas.text(middle + 6, y, "TEAM 2", { fg: TEAM_COLORS[1], bold: true });
  const room = middle - 16;
  const style = (team: Team): Style => (team === side ? { fg: THEME.accent, bold: true } : DIM);
  canvas.text(middle - 13 - Math.min(room, textWidth(coaches[0])), y, coaches[0], style(1), room);
  canvas.text(middle + 14, y, coaches[1], style(2), room);
}

function bar(share: number, columns: number): string {
  const halves = Math.round(share * columns * 2);
  return "━".repeat(halves >> 1) + "╸".repeat(halves & 1);
}

/** The contestant on a row of a team's panel, if any. */
export function contestantAt(panel: Area, y: number): number | null {
  const number = y - panel.y - 1;
  return number >= 1 && y < panel.y + PANEL_ROWS - 1 ? number : null;
}

/** A team's coach and contestants. `chosen` are those whom the person has ticked so far. */
export function drawTeam(
  canvas: Canvas,
  area: Area,
  team: Team,
  { teams }: Snapshot,
  { hosts, settings }: MatchFeed,
  chosen: readonly number[] | null,
): void {
  const { coach, contestants, pull } = teams[team - 1];
  const color = TEAM_COLORS[team - 1];
  canvas.box(area, "", { fg: chosen ? THEME.accent : THEME.line, bg: THEME.background });
  canvas.text(area.x + 2, area.y, ` Team ${team} `, { fg: color, bold: true });
  if (pull > 0) canvas.text(area.x + area.width - 9 - String(pull).length, area.y, ` pull ${pull} `, { bold: true });

  const both = hosts.size > 0 && area.width >= WIDE_PANEL;
  const stateX = area.x + area.width - 7 - NOTE_COLUMNS - (both ? NOTE_COLUMNS + 1 : 0);
  const drawState = (y: number, state: CoachState | ContestantState, active: boolean, host?: Host): void => {
    canvas.text(stateX, y, state, active ? { bold: true } : DIM);
    const notes = both ? [ACTIVITIES[state], String(host?.id ?? "")] : [String(host?.id ?? ACTIVITIES[state])];
    for (const [at, note] of notes.entries())
      canvas.text(stateX + 5 + at * (NOTE_COLUMNS + 1), y, note, DIM, NOTE_COLUMNS);
  };
  const kind = hosts.get(coachName(team))?.kind;
  if (kind) canvas.text(area.x + area.width - 7 - kind.length, area.y + area.height - 1, ` ${kind} id `, DIM);
  if (area.width >= TEAM_COLUMNS) canvas.text(area.x + 3, area.y + area.height - 1, " strength ", DIM);
  canvas.text(area.x + 2, area.y + 1, "Coach");
  drawState(area.y + 1, coach, coach !== "WFRC", hosts.get(coachName(team)));

  const fullBar = Math.max(
    1,
    settings.maxStrength,
    ...teams.flatMap((each) => each.contestants.map((c) => c.strength)),
  );
  for (const [index, { state, strength }] of contestants.entries()) {
    const [number, y, ticked] = [index + 1, area.y + 2 + index, chosen?.includes(index + 1) ?? false];
    const lit = ticked || state !== "STB";
    if (ticked) canvas.put(area.x + 1, y, "▸", THEME.accent);
    canvas.text(area.x + 2, y, String(number), { fg: ticked ? THEME.accent : color, bold: true });
    const barColor = ticked ? THEME.accent : lit ? color : THEME.line;
    canvas.text(area.x + 4, y, bar(strength / fullBar, Math.max(0, stateX - area.x - 8)), { fg: barColor });
    canvas.text(stateX - 4 + Math.max(0, 3 - String(strength).length), y, String(strength), { bold: lit });
    drawState(y, state, state !== "STB", hosts.get(contestantName(team, number)));
  }
}

function summary({ winner, by }: GameResult): string {
  return winner === null ? "a draw" : `team ${winner}, ${by === "points" ? "points" : "KO"}`;
}

/** The referee, the match's progress, and the latest results. */
export function drawReferee(canvas: Canvas, area: Area, snapshot: Snapshot, { hosts, settings }: MatchFeed): void {
  const { referee, game, trial, position, games } = snapshot;
  const host = hosts.get("referee");
  canvas.box(area, "Referee");
  if (host) canvas.centered(area.y + area.height - 1, ` ${host.kind} ${host.id} `, DIM, area.x + 1, area.width - 2);
  const line = (row: number, text: string, style: Style = {}): void =>
    canvas.centered(area.y + row, text, style, area.x + 1, area.width - 2);
  line(1, `${referee} ${ACTIVITIES[referee]}`, { bold: true });
  if (game === 0) return;
  line(2, `Game ${game}/${settings.games}  Trial ${trial || "-"}/${settings.trials}`);
  line(3, `Mark ${formatPosition(position)}`, { fg: THEME.accent, bold: true });
  const first = Math.max(0, games.length - 3);
  for (const [row, result] of games.slice(first).entries()) {
    line(
      4 + row,
      `${first + row + 1}: ${summary(result)}`,
      result.winner ? { fg: TEAM_COLORS[result.winner - 1] } : DIM,
    );
  }
}

/** The newest events up to an index, as the repository numbered them. */
export function drawTrace(canvas: Canvas, area: Area, events: readonly MatchEvent[], index: number): void {
  canvas.box(area, "Events");
  const shown = events.slice(Math.max(0, index + 3 - area.height), index + 1);
  for (const [row, { number, entity, region, action }] of shown.entries()) {
    const text = `${String(number).padStart(4)}  ${entity.padEnd(16)}${action.padEnd(21)}${region}`;
    canvas.text(area.x + 2, area.y + 1 + row, text, row === shown.length - 1 ? {} : DIM, area.width - 4);
  }
}

/** How the match and its last games ended, for the coach of `side` if there is one, and a closing note. */
export function drawResult(canvas: Canvas, area: Area, snapshot: Snapshot, note: string, side?: Team): void {
  const { winner, games } = snapshot;
  const color = winner === null ? THEME.accent : TEAM_COLORS[winner - 1];
  canvas.box(area, describeVerdict(snapshot, side), { fg: color, bg: THEME.background });
  const line = (row: number, text: string, style: Style = {}): void =>
    canvas.centered(area.y + row, text, style, area.x + 2, area.width - 4);
  line(1, describeMatch(snapshot), { fg: color, bold: true });
  const sentences = games.map((result, index) => describeGame(result, index + 1)).slice(-3);
  const width = Math.max(...sentences.map(textWidth));
  for (const [row, sentence] of sentences.entries()) line(2 + row, sentence.padEnd(width));
  line(area.height - 2, note, DIM);
}

/** A person's pick in the making, on one row. */
export function drawPicker(
  canvas: Canvas,
  y: number,
  { view, chosen, pull, complete, clock, urgent }: TrioPicker,
): void {
  const slots = Array.from({ length: TRIO_SIZE }, (_, slot) => `[${chosen[slot] ?? " "}]`).join("");
  const next = complete ? "Enter sends them" : "press 1 to 5    ";
  const left = clock.seconds === null ? "" : `  ${String(clock.seconds).padStart(2)} s left`;
  const prompt = `Coach ${view.side}, pick three: ${slots}  pull ${String(pull).padEnd(2)}  ${next}${left}`;
  canvas.centered(y, prompt, { fg: urgent ? THEME.bad : THEME.accent, bold: true });
}
