import type { LogLine } from "./lines.js";

const SEVERITIES = {
  "too-many-up": "breach",
  "early-pull": "breach",
  "mark-direction": "breach",
  "missed-knock-out": "breach",
  "too-many-trials": "breach",
  "too-many-games": "breach",
  "game-result": "breach",
  "match-result": "breach",
  strength: "warning",
  transition: "warning",
  "clock-order": "warning",
  unreadable: "warning",
} as const;

/** Every code, the breaches first. */
export const FINDING_CODES = Object.keys(SEVERITIES).filter((code): code is LogFinding["code"] => code in SEVERITIES);

/** Counted by code, so that a flood of one kind cannot hide another. */
const KEPT_PER_CODE = 100;

/** More than a row with its clocks. */
const QUOTED_CHARS = 240;

/** A rule that a log breaks, on a line counted from 1. */
export interface LogFinding {
  readonly severity: "breach" | "warning";
  readonly code: keyof typeof SEVERITIES;
  readonly line: number;
  readonly message: string;
  /** That line, as the log has it. */
  readonly text: string;
}

/** A result that the log's readable rows do not bear out, and the line where they fall short. */
export interface LogGap {
  readonly line: number;
  readonly message: string;
  /** That line, as the log has it. */
  readonly text: string;
}

export type ReportFinding = (code: LogFinding["code"], line: LogLine, message: string) => void;
export type Doubt = [line: LogLine, message: string];

function quote({ number, text }: LogLine, message: string): LogGap {
  return { line: number, message, text: text.trim().slice(0, QUOTED_CHARS) };
}

/** The first findings of each code with a count of all, and the first results that could not be checked. */
export class Findings {
  readonly kept: LogFinding[] = [];
  readonly totals: Partial<Record<LogFinding["code"], number>> = {};
  readonly unchecked: LogGap[] = [];
  omitted = 0;

  constructor(private readonly strict: boolean) {}

  readonly report: ReportFinding = (code, line, message) => {
    const count = (this.totals[code] ?? 0) + 1;
    this.totals[code] = count;
    if (count > KEPT_PER_CODE) this.omitted++;
    else this.kept.push({ severity: this.strict ? "breach" : SEVERITIES[code], code, ...quote(line, message) });
  };

  doubt(...[line, message]: Doubt): void {
    if (this.unchecked.length < KEPT_PER_CODE) this.unchecked.push(quote(line, message));
  }
}
