import { RopeError } from "../error.js";
import { Entities, type LogWaiter } from "./entities.js";
import { Findings, type LogFinding } from "./findings.js";
import { LineSplitter } from "./lines.js";
import { MatchRecord } from "./record.js";
import { judgeResults } from "./results.js";
import { parseRow, type Row, resemblesRow } from "./row.js";
import { COURSE_RULES, parseSentence, type Rules, type Sentence } from "./sentences.js";
import { judgeTrials } from "./trials.js";

const NEWEST_VERSION = 1;

/** The judgement of a log. */
export interface LogReport {
  /** A log with only warnings is clean. One that breaks off before its result is incomplete. */
  readonly verdict: "clean" | "breach" | "incomplete";
  /** In order of line; at most 100 of each code. */
  readonly findings: readonly LogFinding[];
  /** How many more findings there were. */
  readonly omitted: number;
  /** How many rows of states were read. */
  readonly rows: number;
  /** Everyone's last state in the first match that has no result; else empty. */
  readonly waiting: readonly LogWaiter[];
}

class Checker {
  private readonly findings: Findings;
  private entities: Entities;
  private record: MatchRecord;
  private rules = COURSE_RULES;
  /** Settings under a title belong to the run that follows, while the one before may still be open. */
  private announced: Rules | null = null;
  private rows = 0;
  private rowsBeforeMatch = 0;
  private afterTitle = false;
  private waiting: LogWaiter[] = [];

  constructor(strict: boolean) {
    this.findings = new Findings(strict);
    this.entities = new Entities(this.findings.report);
    this.record = new MatchRecord(this.findings.report);
  }

  read(fields: readonly string[], line: number): void {
    const row = parseRow(fields);
    const sentence = row ? null : parseSentence(fields.join(" "), line);
    if (row) this.readRow(row, line);
    else if (sentence) this.readSentence(sentence, line);
    else if (resemblesRow(fields)) {
      const expected = "13 states, 10 strengths, the rope's places, NB and PS";
      this.findings.report("unreadable", line, `this row cannot be read; expected ${expected}`);
    }
  }

  end(): LogReport {
    if (this.rows === 0) {
      throw new RopeError("bad-log", 'no line is a row of a Game of the Rope log, like "SOM WFRC STB 12 STB 15 ..."');
    }
    this.closeMatch();
    const { rows, waiting } = this;
    const findings = this.findings.kept.sort((one, other) => one.line - other.line);
    const unbroken = waiting.length > 0 ? "incomplete" : "clean";
    const verdict = findings.some(({ severity }) => severity === "breach") ? "breach" : unbroken;
    return { verdict, findings, omitted: this.findings.omitted, rows, waiting };
  }

  /** Whether another run may have been appended here. */
  private get betweenRuns(): boolean {
    return this.record.claim !== null || (this.afterTitle && this.rows > this.rowsBeforeMatch);
  }

  private readRow(row: Row, line: number): void {
    if (this.betweenRuns && this.entities.opensMatch(row.words[0], line)) this.closeMatch();
    this.rules = this.announced ?? this.rules;
    this.announced = null;
    this.afterTitle = false;
    this.rows++;
    const from = this.entities.states;
    this.entities.read(row, line);
    this.record.read(row, from, this.entities.states, line);
  }

  private readSentence(sentence: Sentence, line: number): void {
    switch (sentence.kind) {
      case "title":
        this.afterTitle = true;
        this.announced = null;
        break;
      case "heading":
        if (sentence.game === 1 && this.betweenRuns) this.closeMatch();
        this.afterTitle = false;
        this.record.heading(sentence.game, line);
        break;
      case "game":
        this.record.result(sentence.game, sentence.claim);
        break;
      case "match":
        this.record.claim = sentence.claim;
        break;
      case "settings":
        if (sentence.version > NEWEST_VERSION) {
          throw new RopeError("bad-log", `line ${line}: log version ${sentence.version} needs a newer Arcade`);
        }
        if (this.afterTitle) this.announced = sentence.rules;
        else this.rules = sentence.rules;
    }
  }

  private closeMatch(): void {
    const { report } = this.findings;
    judgeTrials(this.record, this.rules, report);
    judgeResults(this.record, this.rules, report);
    if (!this.record.claim && this.waiting.length === 0) this.waiting = this.entities.waiters();
    this.entities = new Entities(report);
    this.record = new MatchRecord(report);
    this.rules = COURSE_RULES;
    this.rowsBeforeMatch = this.rows;
  }
}

/**
 * Judges anybody's log, given whole or in pieces of any size with their line ends, in bounded memory. `strict` makes every warning a breach.
 * Throws a `RopeError` with the code `bad-log` for text without a row.
 */
export function checkLog(text: string | Iterable<string>, { strict = false }: { strict?: boolean } = {}): LogReport {
  const checker = new Checker(strict);
  const lines = new LineSplitter((fields, line) => checker.read(fields, line));
  for (const piece of typeof text === "string" ? [text] : text) {
    if (typeof piece !== "string") throw new TypeError('a log must be text: read its file as "utf8"');
    lines.write(piece);
  }
  lines.flush();
  return checker.end();
}
