import { count } from "@arcade/play/common";
import { checkLog, type LogGap, type LogReport, type LogSettings, RopeError, SETTINGS } from "@arcade/rope-sim";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Command } from "commander";
import { UsageError } from "../../../command/errors.js";
import { readWhole } from "../../../command/files.js";
import { jsonOption, withExamples } from "../../../command/options.js";
import { print, printJson } from "../../../command/print.js";
import { Progress } from "../../../command/progress.js";

/** A person needs a few findings of a kind to see the fault; `--json` has more. */
const SHOWN_PER_CODE = 5;
/** Some 2,500 matches. */
const MAX_LOG_MIB = 128;
/** How much text is checked between two updates of the progress bar. */
const PIECE_CHARS = 2 ** 16;

function* readText(path: string, progress: Progress): Generator<string> {
  const text = legacyHookDecode(readWhole(path, MAX_LOG_MIB));
  for (let done = 0; done < text.length; done += PIECE_CHARS) {
    progress.update("checking the log", done / text.length);
    yield text.slice(done, done + PIECE_CHARS);
  }
}

function judge(path: string, strict: boolean): LogReport {
  const progress = new Progress();
  try {
    return checkLog(readText(path, progress), { strict });
  } catch (error) {
    throw error instanceof RopeError ? new UsageError(`${path}: ${error.message}`, { cause: error }) : error;
  } finally {
    progress.end();
  }
}

function printAt(path: string, label: string, { line, message, text }: LogGap, suffix = ""): void {
  print(`${path}:${line}: ${label}: ${message}${suffix}\n    ${text}`);
}

function printSettings(settings: LogSettings): void {
  const changes = Object.entries(SETTINGS)
    .filter(([name, standard]) => settings[name] !== standard.default)
    .map(([name, standard]) => `${name}=${settings[name]} (standard: ${standard.default})`);
  print(`Judged by the rules that the log states: ${changes.join(", ")}.`);
}

/** Prints the first findings of each code, and returns how many breaches and warnings there are in all. */
function printFindings(path: string, { findings, totals }: LogReport): Record<"breach" | "warning", number> {
  const seen = new Map<string, number>();
  const tally = { breach: 0, warning: 0 };
  for (const finding of findings) {
    const { severity, code } = finding;
    const nth = (seen.get(code) ?? 0) + 1;
    seen.set(code, nth);
    if (nth === 1) tally[severity] += totals[code] ?? 0;
    if (nth <= SHOWN_PER_CODE) printAt(path, severity, finding, ` [${code}]`);
  }
  const counts = Object.entries(totals).map(([code, total]) => `${total.toLocaleString("en-US")} ${code}`);
  const hides = Object.values(totals).some((total) => total > SHOWN_PER_CODE);
  if (hides)
    print(`In all: ${counts.join(", ")}. Above are the first ${SHOWN_PER_CODE} of each; --json lists up to 100.`);
  return tally;
}

function printReport(path: string, report: LogReport): void {
  const { verdict, unchecked, rows, waiting, settings, laterSettings = [] } = report;
  const { breach, warning } = printFindings(path, report);
  for (const gap of unchecked) printAt(path, "unchecked", gap);
  if (waiting.length > 0) print("The log has no match result. When it broke off:");
  for (const { entity, state, meaning, since } of waiting) {
    print(`  ${entity.padEnd(22)} ${state.padEnd(4)} ${meaning}${since > 0 ? `, since line ${since}` : ""}`);
  }
  for (const rules of settings ? [settings, ...laterSettings] : []) printSettings(rules);
  const summary = verdict === "breach" ? "breaks the rules" : `is ${verdict}`;
  const tally = `${count(breach, "breach", "breaches")} and ${count(warning, "warning")}`;
  print(`${path} ${summary}: ${tally} in ${count(rows, "row")}.`);
}

export function defineCheck(command: Command): void {
  command
    .description("judge a match's log, ours or anybody's, by the rules")
    .argument("<log>", "the log file")
    .option("--strict", "make every warning a breach")
    .addOption(jsonOption())
    .action((path: string, { strict = false, json }: { strict?: boolean; json?: boolean }): void => {
      const report = judge(path, strict);
      if (report.verdict !== "clean") process.exitCode = 1;
      if (json) printJson(report);
      else printReport(path, report);
    });
  withExamples(command, "arcade rope check match.log", "arcade rope check match.log --strict --json");
}
