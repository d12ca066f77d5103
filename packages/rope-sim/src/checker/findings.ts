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

/** Counted by code, so that a flood of one kind cannot hide another. */
const KEPT_PER_CODE = 100;

/** A rule that a log breaks, on a line counted from 1. */
export interface LogFinding {
  readonly severity: "breach" | "warning";
  readonly code: keyof typeof SEVERITIES;
  readonly line: number;
  readonly message: string;
}

export type Report = (code: LogFinding["code"], line: number, message: string) => void;

/** The first findings of each code, and a count of the rest. */
export class Findings {
  readonly kept: LogFinding[] = [];
  omitted = 0;
  private readonly counts = new Map<string, number>();

  constructor(private readonly strict: boolean) {}

  readonly report: Report = (code, line, message) => {
    const count = (this.counts.get(code) ?? 0) + 1;
    this.counts.set(code, count);
    if (count > KEPT_PER_CODE) this.omitted++;
    else this.kept.push({ severity: this.strict ? "breach" : SEVERITIES[code], code, line, message });
  };
}
