import type { LogGap, LogReport } from "@arcade/rope-sim";
import type { Command } from "commander";
import { csvOption } from "../../../command/csv.js";
import { orRefusal } from "../../../command/errors.js";
import { isFolder, listInputs } from "../../../command/many-files.js";
import { jsonOption, withExamples } from "../../../command/options.js";
import { OutputFile } from "../../../command/output-file.js";
import { print, printJson } from "../../../command/print.js";
import { Progress } from "../../../command/progress.js";
import { formatMarks, type Mark, printMarks, toMark } from "./class-report.js";
import { describeReport, type JudgeFlags, judgeFile, listOwnRules, readJudging, withJudging } from "./log-file.js";

interface Flags extends JudgeFlags {
  csv?: string;
  json?: boolean;
}

/** A person needs a few findings of a kind to see the fault; `--json` has more. */
const SHOWN_PER_CODE = 5;
/** Some 2,500 matches. */
const MAX_LOG_MIB = 128;

function printAt(path: string, label: string, { line, message, text }: LogGap, suffix = ""): void {
  print(`${path}:${line}: ${label}: ${message}${suffix}\n    ${text}`);
}

/** Prints the first findings of each code. */
function printFindings(path: string, { findings, totals }: LogReport): void {
  const seen = new Map<string, number>();
  for (const finding of findings) {
    const { severity, code } = finding;
    const nth = (seen.get(code) ?? 0) + 1;
    seen.set(code, nth);
    if (nth <= SHOWN_PER_CODE) printAt(path, severity, finding, ` [${code}]`);
  }
  const counts = Object.entries(totals).map(([code, total]) => `${total.toLocaleString("en-US")} ${code}`);
  const hides = Object.values(totals).some((total) => total > SHOWN_PER_CODE);
  if (hides)
    print(`In all: ${counts.join(", ")}. Above are the first ${SHOWN_PER_CODE} of each; --json lists up to 100.`);
}

function printReport(path: string, report: LogReport, variant?: object): void {
  const { unchecked, waiting } = report;
  printFindings(path, report);
  for (const gap of unchecked) printAt(path, "unchecked", gap);
  if (waiting.length > 0) print("The log has no match result. When it broke off:");
  for (const { entity, state, meaning, since } of waiting) {
    print(`  ${entity.padEnd(22)} ${state.padEnd(4)} ${meaning}${since > 0 ? `, since line ${since}` : ""}`);
  }
  for (const rules of listOwnRules(report, variant)) print(`Judged by the rules that the log states: ${rules}.`);
  print(`${path} ${describeReport(report)}.`);
}

function check(paths: string[], flags: Flags): void {
  const judging = readJudging(flags);
  const csv = OutputFile.named("--csv", flags.csv);
  const files = listInputs(paths);
  const progress = new Progress();
  const judge = (file: string, done: number): LogReport =>
    judgeFile(file, MAX_LOG_MIB, judging, (share) => progress.update("checking", (done + share) / files.length));
  const alone = paths.length === 1 && !isFolder(paths[0]);
  let marks: Mark[];
  try {
    marks = files.map((file, done) =>
      toMark(file, alone ? judge(file, done) : orRefusal(() => judge(file, done)), judging.variant),
    );
  } finally {
    progress.end();
  }
  csv?.write(formatMarks(marks));
  if (marks.some(({ report }) => report?.verdict !== "clean")) process.exitCode = 1;
  const single = alone && marks[0].report;
  if (flags.json) {
    const toJson = ({ file, report, error }: Mark): object => ({
      file,
      ...(report ?? { verdict: "unreadable", error }),
    });
    printJson(single || { files: marks.map(toJson) });
    return;
  }
  if (flags.set) print(`Judged with ${flags.set.join(", ")}, whatever a log states.`);
  if (single) printReport(files[0], single, judging.variant);
  else printMarks(marks);
}

export function defineCheck(command: Command): void {
  command
    .description("judge matches' logs, ours or anybody's, by the rules")
    .argument("<logs...>", "log files, or folders of them")
    .addOption(csvOption())
    .addOption(jsonOption())
    .action(check);
  withExamples(
    withJudging(command),
    "arcade rope check match.log",
    "arcade rope check handed-in/ --csv marks.csv --set knockOut=5",
  );
}
