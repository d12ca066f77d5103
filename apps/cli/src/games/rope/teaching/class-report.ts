import { count } from "@arcade/play/common";
import type { LogReport } from "@arcade/rope-sim";
import { FINDING_CODES } from "@arcade/rope-sim/internal";
import { alignColumns } from "../../../command/columns.js";
import { formatCsv } from "../../../command/csv.js";
import { UsageError } from "../../../command/errors.js";
import { print } from "../../../command/print.js";
import { countFindings, listOwnRules } from "./log-file.js";

/** One log of many: its report, or why it has none. */
export interface Mark {
  readonly file: string;
  readonly report?: LogReport;
  readonly error?: string;
  /** The unusual rules that it states, and was judged by. */
  readonly ownRules: string;
}

const VERDICTS = ["clean", "breach", "incomplete", "unreadable"];
const COLUMNS = ["file", "verdict", "rows", "breaches", "warnings", "line", "details", "own rules", ...FINDING_CODES];

export function toMark(file: string, report: LogReport | UsageError, variant?: object): Mark {
  if (report instanceof UsageError) return { file, error: report.message, ownRules: "" };
  return { file, report, ownRules: listOwnRules(report, variant).join("; ") };
}

const verdictOf = ({ report }: Mark): string => report?.verdict ?? "unreadable";

/** What to look at first: the cause of the verdict, or else a warning. */
function findLead({
  findings,
  unchecked,
  waiting,
}: LogReport): { line?: number; code: string; message: string } | undefined {
  const breach = findings.find(({ severity }) => severity === "breach");
  if (breach) return breach;
  if (unchecked.length > 0) return { ...unchecked[0], code: "unchecked" };
  return waiting.length > 0 ? { code: "no match result", message: "the log has no match result" } : findings.at(0);
}

export function formatMarks(marks: readonly Mark[]): string {
  const rows = marks.map(({ file, report, error, ownRules }) => {
    if (!report) return { file, verdict: "unreadable", details: error };
    const { verdict, rows, totals } = report;
    const { breach: breaches, warning: warnings } = countFindings(report);
    const { line, message: details } = findLead(report) ?? {};
    const byCode = Object.fromEntries(FINDING_CODES.map((code) => [code, totals[code] ?? 0]));
    return { file, verdict, rows, breaches, warnings, line, details, "own rules": ownRules, ...byCode };
  });
  return formatCsv(COLUMNS, rows);
}

function toCells({ file, report }: Mark): (string | number)[] {
  if (!report) return [file, "unreadable", "", "", ""];
  const { breach, warning } = countFindings(report);
  const lead = findLead(report);
  return [file, report.verdict, breach, warning, lead?.line ? `${lead.code}, line ${lead.line}` : (lead?.code ?? "")];
}

export function printMarks(marks: readonly Mark[]): void {
  print(alignColumns([["log", "verdict", "breaches", "warnings", "look at"], ...marks.map(toCells)]));
  const byRule = FINDING_CODES.flatMap((code) => {
    const totals = marks.flatMap(({ report }) => report?.totals[code] ?? []);
    return totals.length > 0 ? [[code, totals.length, totals.reduce((sum, total) => sum + total)]] : [];
  });
  if (byRule.length > 0) print(`\n${alignColumns([["rule", "logs", "findings"], ...byRule])}`);
  print();
  for (const { file, error, ownRules } of marks) {
    if (error) print(error);
    if (ownRules) print(`${file} was judged by the rules that it states: ${ownRules}.`);
  }
  const verdicts = VERDICTS.map(
    (verdict) => `${marks.filter((mark) => verdictOf(mark) === verdict).length} ${verdict}`,
  );
  print(`${count(marks.length, "log")}: ${verdicts.join(", ")}. Check one alone for its findings.`);
}
