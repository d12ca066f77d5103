// A log as the pictures and captions of a replay.
import { basename } from "node:path";
import type { LogReport, Settings, Snapshot, TeamSnapshot } from "@arcade/rope-sim";
import {
  CAST,
  COACH_STATES,
  CONTESTANT_STATES,
  type JudgeOptions,
  MEMBERS,
  NUMBERS,
  parseSettings,
  REFEREE_STATES,
  type ReadRow,
} from "@arcade/rope-sim/internal";
import { describeReport, judgeFile } from "./log-file.js";

/** A finding, or a result that cannot be checked. */
interface Remark {
  readonly severity: "breach" | "warning" | "unchecked";
  readonly message: string;
}

/** One line of the log. */
export interface Step {
  readonly line: number;
  readonly text: string;
  readonly isRow: boolean;
  /** What changed on a row, in the log's own words; any other line's text. */
  readonly caption: string;
  /** With team 1's side negative, whatever the log's habit. */
  readonly snapshot: Snapshot;
  /** Whether the log has the mark's sign the other way. */
  readonly mirrored: boolean;
  readonly remarks: readonly Remark[];
}

export interface Story {
  readonly name: string;
  readonly settings: Settings;
  readonly steps: readonly Step[];
  readonly verdict: string;
}

/** Some 150 matches: every row's picture is kept. */
const MAX_LOG_MIB = 8;

const SEATED: TeamSnapshot = {
  coach: "WFRC",
  contestants: NUMBERS.map(() => ({ state: "STB", strength: 0 })),
  rope: NUMBERS.map(() => null),
  pull: 0,
};
const OPENING: Snapshot = {
  referee: "SOM",
  teams: [SEATED, SEATED],
  game: 0,
  trial: 0,
  position: 0,
  games: [],
  score: [0, 0],
  winner: null,
};

/** The rope has a place for all five, since a faulty log may send them. */
function pictureTeam({ states, strengths }: ReadRow, members: readonly number[], last: TeamSnapshot): TeamSnapshot {
  const contestants = members.map((member, seat) => ({
    state: CONTESTANT_STATES.find((state) => state === states[member]) ?? last.contestants[seat].state,
    strength: strengths[member] ?? last.contestants[seat].strength,
  }));
  const up = NUMBERS.filter((number) => contestants[number - 1].state !== "STB");
  const rope = last.rope.map((number) => (number !== null && up.includes(number) ? number : null));
  for (const number of up) if (!rope.includes(number)) rope[rope.indexOf(null)] = number;
  const coach = COACH_STATES.find((state) => state === states[members[0] - 1]) ?? last.coach;
  return { coach, contestants, rope, pull: up.reduce((sum, number) => sum + contestants[number - 1].strength, 0) };
}

/** What a row leaves blank or garbles stays as it was. */
function picture(row: ReadRow, last: Snapshot, sign: number): Snapshot {
  const start = row.game === last.game ? last : OPENING;
  return {
    ...last,
    referee: REFEREE_STATES.find((state) => state === row.states[0]) ?? last.referee,
    teams: [pictureTeam(row, MEMBERS[0], last.teams[0]), pictureTeam(row, MEMBERS[1], last.teams[1])],
    game: row.game,
    trial: row.trial ?? start.trial,
    position: row.mark === null ? start.position : sign * row.mark || 0,
  };
}

function describeChanges(row: ReadRow, last: ReadRow | null): string {
  if (!last) return "The first row.";
  const changes = CAST.flatMap(({ name }, at) => [
    ...(row.words[at] === last.words[at] ? [] : [`${name}: ${last.words[at] || "-"} → ${row.words[at] || "-"}`]),
    ...(row.strengths[at] === last.strengths[at] ? [] : [`${name} has strength ${row.strengths[at] ?? "-"}`]),
  ]);
  if (row.mark !== null && row.mark !== last.mark) changes.unshift(`the mark is at ${row.mark}`);
  return changes.join("; ") || "No state changes.";
}

function listRemarks({ findings, unchecked }: LogReport): Map<number, Remark[]> {
  const byLine = new Map<number, Remark[]>();
  const add = (line: number, remark: Remark): unknown => byLine.set(line, [...(byLine.get(line) ?? []), remark]);
  const breachesFirst = findings.toSorted((one, other) => one.severity.localeCompare(other.severity));
  for (const { line, severity, code, message } of breachesFirst)
    add(line, { severity, message: `${message} [${code}]` });
  for (const { line, message } of unchecked) add(line, { severity: "unchecked", message });
  return byLine;
}

export function readStory(path: string, judging: JudgeOptions): Story {
  const lines: { number: number; text: string; row: ReadRow | null; sign: number }[] = [];
  let matchStart = 0;
  const report = judgeFile(path, MAX_LOG_MIB, {
    ...judging,
    follower: {
      line: (line, row) => void lines.push({ ...line, row, sign: 1 }),
      matchEnd: (sign): void => {
        for (; matchStart < lines.length; matchStart++) lines[matchStart].sign = sign;
      },
    },
  });
  const remarks = listRemarks(report);
  const firstRow = lines.find(({ row }) => row)?.row;
  let snapshot = firstRow ? picture(firstRow, OPENING, 1) : OPENING;
  let lastRow: ReadRow | null = null;
  const steps = lines.map(({ number, text, row, sign }): Step => {
    const squeezed = text.trim().replace(/\s+/g, " ");
    const caption = row ? describeChanges(row, lastRow) : squeezed;
    if (row) [snapshot, lastRow] = [picture(row, snapshot, sign), row];
    const found = remarks.get(number) ?? [];
    return { line: number, text: squeezed, isRow: row !== null, caption, snapshot, mirrored: sign < 0, remarks: found };
  });
  const { games, trials, knockOut } = { ...report.settings, ...judging.variant };
  const name = basename(path);
  const cut = report.waiting.length > 0 ? " It has no match result." : "";
  return {
    name,
    settings: parseSettings({ games, trials, knockOut }),
    steps,
    verdict: `${name} ${describeReport(report)}.${cut}`,
  };
}
