import { statSync } from "node:fs";
import { TextDecoder } from "node:util";
import { checkLog, type LogReport, RopeError } from "@arcade/rope-sim";
import type { Command } from "commander";
import { UsageError } from "../command/errors.js";
import { onFile, readChunks } from "../command/files.js";
import { jsonOption, withExamples } from "../command/options.js";
import { count, print, printJson } from "../command/output.js";
import { Progress } from "../command/progress.js";

/** A person needs a few findings of a kind to see the fault; `--json` has more. */
const SHOWN_PER_CODE = 5;

/** A log is nearly all ASCII, so zero bytes give UTF-16 away, and Latin-1 reads well enough as UTF-8. */
function encodingOf(start: Buffer): string {
  const zeros = [0, 0];
  for (const [index, byte] of start.entries()) if (byte === 0) zeros[index % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) < start.length / 4) return "utf-8";
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

function* readText(path: string, progress: Progress): Generator<string> {
  const { size } = onFile("read", path, () => statSync(path));
  let decoder: TextDecoder | undefined;
  let done = 0;
  for (const chunk of readChunks(path)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
    done += chunk.length;
    progress.update("checking the log", size > 0 ? done / size : undefined);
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

function printReport(path: string, { verdict, findings, omitted, rows, waiting }: LogReport): void {
  const seen = new Map<string, number>();
  let hidden = omitted;
  for (const { severity, code, line, message } of findings) {
    const nth = (seen.get(code) ?? 0) + 1;
    seen.set(code, nth);
    if (nth > SHOWN_PER_CODE) hidden++;
    else print(`${path}:${line}: ${severity}: ${message} [${code}]`);
  }
  if (hidden > 0) print(`... and ${hidden} more of these kinds; --json lists up to 100 of each.`);
  if (waiting.length > 0) print("The log has no match result. When it broke off:");
  for (const { entity, state, meaning, since } of waiting) {
    print(`  ${entity.padEnd(22)} ${state.padEnd(4)} ${meaning}${since > 0 ? `, since line ${since}` : ""}`);
  }
  const breaches = findings.filter(({ severity }) => severity === "breach").length;
  const tally = `${count(breaches, "breach", "breaches")} and ${count(findings.length - breaches, "warning")}`;
  const summary = verdict === "breach" ? "breaks the rules" : `is ${verdict}`;
  print(
    `${path} ${summary}: ${tally}${omitted > 0 ? `, plus ${count(omitted, "repeat")},` : ""} in ${count(rows, "row")}.`,
  );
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
