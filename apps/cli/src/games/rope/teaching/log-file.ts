import { count } from "@arcade/play/common";
import { type LogFinding, type LogReport, RopeError, SETTINGS } from "@arcade/rope-sim";
import { type JudgeOptions, judgeLog, parseSettings } from "@arcade/rope-sim/internal";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Command } from "commander";
import { UsageError } from "../../../command/errors.js";
import { readWhole } from "../../../command/files.js";
import { readSettings, withSettings } from "../../../command/options.js";

export interface JudgeFlags {
  strict?: boolean;
  set?: string[];
}

/** How much text is checked between two reports of progress. */
const PIECE_CHARS = 2 ** 16;

const { games, trials, knockOut, fatigue, recovery } = SETTINGS;
const stopWhenDecided = { default: true, description: "a match may end once a team cannot be caught" };
/** The settings that anybody's log can be held to. */
const VARIANT = { games, trials, knockOut, fatigue, recovery, stopWhenDecided };

/** Adds the flags of `JudgeFlags`. */
export function withJudging(command: Command): Command {
  return withSettings(command.option("--strict", "make every warning a breach"), VARIANT);
}

function blame<Result>(subject: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof RopeError ? new UsageError(`${subject}: ${error.message}`, { cause: error }) : error;
  }
}

export function readJudging({ strict, set }: JudgeFlags): JudgeOptions {
  const variant = readSettings(VARIANT, set);
  blame("--set", () => parseSettings(variant));
  return { strict, variant };
}

export function judgeFile(
  path: string,
  maxMiB: number,
  options: JudgeOptions,
  onProgress?: (share: number) => void,
): LogReport {
  const text = legacyHookDecode(readWhole(path, maxMiB));
  function* cut(): Generator<string> {
    for (let done = 0; done < text.length; done += PIECE_CHARS) {
      onProgress?.(done / text.length);
      yield text.slice(done, done + PIECE_CHARS);
    }
  }
  return blame(path, () => judgeLog(cut(), options));
}

/** How many breaches and warnings there are, listed or not. */
export function countFindings({ findings, totals }: LogReport): Record<LogFinding["severity"], number> {
  const tally = { breach: 0, warning: 0 };
  for (const [code, severity] of new Map(findings.map(({ code, severity }) => [code, severity]))) {
    tally[severity] += totals[code] ?? 0;
  }
  return tally;
}

/** The verdict, to follow a log's name. */
export function describeReport(report: LogReport): string {
  const { breach, warning } = countFindings(report);
  const summary = report.verdict === "breach" ? "breaks the rules" : `is ${report.verdict}`;
  return `${summary}: ${count(breach, "breach", "breaches")} and ${count(warning, "warning")} in ${count(report.rows, "row")}`;
}

/** For each set of unusual rules that a log states, those that the variant does not overrule. */
export function listOwnRules({ settings, laterSettings = [] }: LogReport, variant: object = {}): string[] {
  const lists = (settings ? [settings, ...laterSettings] : []).map((stated) =>
    Object.entries(SETTINGS)
      .filter(([name, standard]) => stated[name] !== standard.default && !(name in variant))
      .map(([name, standard]) => `${name}=${stated[name]} (standard: ${standard.default})`)
      .join(", "),
  );
  return lists.filter(Boolean);
}
