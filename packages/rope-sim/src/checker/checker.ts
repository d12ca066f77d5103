import { RopeError } from "../common/error.js";
import { Entities, type LogWaiter } from "./entities.js";
import { Findings, type LogFinding, type LogGap } from "./findings.js";
import { judgeMatch } from "./judge-match.js";
import { LineSplitter, type LogLine } from "./lines.js";
import { MatchRecord } from "./record.js";
import { parseRow, type Row, resemblesRow } from "./row.js";
import { COURSE_RULES, type LogSettings, parseSentence, type Sentence, STANDARD } from "./sentences.js";

const NEWEST_VERSION = 1;
/** A file of many runs could have other settings in each. */
const MAX_KEPT_SETTINGS = 100;

const same = (one: LogSettings, other: LogSettings): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The judgement of a log. */
export interface LogReport {
  /** A log with only warnings is clean. One without a match result, or with any `unchecked`, is incomplete. */
  readonly verdict: "clean" | "breach" | "incomplete";
  /** In order of line; at most 100 of each code. */
  readonly findings: readonly LogFinding[];
  /** How many more findings there were. */
  readonly omitted: number;
  /** How many findings there were of each code, listed or not. */
  readonly totals: Readonly<Partial<Record<LogFinding["code"], number>>>;
  /** The results that the readable rows do not bear out, in order of line; at most 100. */
  readonly unchecked: readonly LogGap[];
  /** The rules that it was judged by, where the log states others than the standard ones. */
  readonly settings?: LogSettings;
  /** Further such rules, where the runs in one file differ; at most 100. */
  readonly laterSettings?: readonly LogSettings[];
  /** How many rows of states were read. */
  readonly rows: number;
  /** Everyone's last state in the first match that has no result; else empty. */
  readonly waiting: readonly LogWaiter[];
}

/** A row as the checker understood it. `states` are in our words, by place in `CAST`. */
export interface ReadRow extends Row {
  readonly states: readonly string[];
  readonly game: number;
}

/** Follows the checker through a log. */
interface LogFollower {
  /** Hears each row, and with null each other line that tells of the match. */
  line(line: LogLine, row: ReadRow | null): void;
  /** Hears, after a match's lines, -1 if team 1's side of its mark was positive. */
  matchEnd(sign: 1 | -1): void;
}

export interface JudgeOptions {
  readonly strict?: boolean;
  /** A variant of the exercise. It overrules what a log states. */
  readonly variant?: Readonly<Record<string, LogSettings[string]>>;
  readonly follower?: LogFollower;
}

class Checker {
  private readonly findings: Findings;
  private entities: Entities;
  private record: MatchRecord;
  private stated: LogSettings | null = null;
  private readonly unusual: LogSettings[] = [];
  /** Settings under a title belong to the run that follows, while the one before may still be open. */
  private announced: LogSettings | null = null;
  private rows = 0;
  private rowsBeforeMatch = 0;
  private afterTitle = false;
  private waiting: LogWaiter[] = [];

  constructor(private readonly options: JudgeOptions) {
    this.findings = new Findings(options.strict ?? false);
    this.entities = new Entities(this.findings.report);
    this.record = new MatchRecord(this.findings.report);
  }

  read(fields: readonly string[], line: LogLine): void {
    const row = parseRow(fields);
    const sentence = row ? null : parseSentence(fields.join(" "), line);
    if (row) this.readRow(row, line);
    else if (sentence) this.readSentence(sentence, line);
    else if (resemblesRow(fields)) {
      const expected = "13 states, 10 strengths, the rope's places, NB and PS";
      this.findings.report("unreadable", line, `this row cannot be read; expected ${expected}`);
      this.record.unreadableRow();
    } else return;
    this.options.follower?.line(line, row && { ...row, states: this.entities.states, game: this.record.gameNumber });
  }

  end(): LogReport {
    if (this.rows === 0) {
      throw new RopeError("bad-log", 'no line is a row of a Game of the Rope log, like "SOM WFRC STB 12 STB 15 ..."');
    }
    this.closeMatch();
    const { rows, waiting } = this;
    const findings = this.findings.kept.sort((one, other) => one.line - other.line);
    const unchecked = this.findings.unchecked.sort((one, other) => one.line - other.line);
    const unbroken = waiting.length + unchecked.length > 0 ? "incomplete" : "clean";
    const verdict = findings.some(({ severity }) => severity === "breach") ? "breach" : unbroken;
    const { omitted, totals } = this.findings;
    const [settings, ...laterSettings] = this.unusual;
    const rules = { ...(settings && { settings }), ...(laterSettings.length > 0 && { laterSettings }) };
    return { verdict, findings, omitted, totals, unchecked, rows, waiting, ...rules };
  }

  /** Whether another run may have been appended here. */
  private get betweenRuns(): boolean {
    return this.record.claims.length > 0 || (this.afterTitle && this.rows > this.rowsBeforeMatch);
  }

  private readRow(row: Row, line: LogLine): void {
    if (this.betweenRuns && this.entities.opensMatch(row.words[0], line)) this.closeMatch();
    this.stated = this.announced ?? this.stated;
    this.announced = null;
    this.afterTitle = false;
    this.rows++;
    const from = this.entities.states;
    const leaps = this.entities.read(row, line);
    this.record.read(row, from, this.entities.states, line, leaps);
  }

  private readSentence(sentence: Sentence, line: LogLine): void {
    switch (sentence.kind) {
      case "title":
        this.afterTitle = true;
        this.announced = null;
        break;
      case "unreadable-result":
        this.findings.doubt(line, 'this result cannot be read; expected a winner such as "team 1"');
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
        this.record.matchResult(sentence.claim);
        break;
      case "settings":
        if (sentence.version > NEWEST_VERSION) {
          throw new RopeError("bad-log", `line ${line.number}: log version ${sentence.version} needs a newer Arcade`);
        }
        this.readSettings(sentence.settings, line);
    }
  }

  private readSettings(settings: LogSettings | null, line: LogLine): void {
    if (!settings) this.findings.doubt(line, "no match can have these settings, so they were not applied");
    else if (this.afterTitle) this.announced = settings;
    else if (!this.stated) this.stated = settings;
    else if (!same(settings, this.stated)) {
      this.findings.doubt(line, "these settings contradict those stated earlier, which were applied");
    }
  }

  private closeMatch(): void {
    const { report } = this.findings;
    const { stated, unusual } = this;
    const rules = { ...(stated ?? COURSE_RULES), ...this.options.variant, stated: stated !== null };
    const sign = judgeMatch(this.record, rules, this.findings);
    this.options.follower?.matchEnd(sign);
    const isNew = stated && ![STANDARD, ...unusual].some((known) => same(known, stated));
    if (isNew && unusual.length <= MAX_KEPT_SETTINGS) unusual.push(stated);
    if (this.record.claims.length === 0 && this.waiting.length === 0) this.waiting = this.entities.waiters();
    this.entities = new Entities(report);
    this.record = new MatchRecord(report);
    this.stated = null;
    this.rowsBeforeMatch = this.rows;
  }
}

/**
 * Judges anybody's log, given whole or in pieces of any size with their line ends, in bounded memory. `strict` makes every warning a breach.
 * Throws a `RopeError` with the code `bad-log` for text without a row.
 */
export function checkLog(text: string | Iterable<string>, { strict = false }: { strict?: boolean } = {}): LogReport {
  return judgeLog(text, { strict });
}

/** `checkLog`, with what only Arcade's own commands ask of it. */
export function judgeLog(text: string | Iterable<string>, options: JudgeOptions): LogReport {
  const checker = new Checker(options);
  const lines = new LineSplitter((fields, line) => checker.read(fields, line));
  for (const piece of typeof text === "string" ? [text] : text) {
    if (typeof piece !== "string") throw new TypeError('a log must be text: read its file as "utf8"');
    lines.write(piece);
  }
  lines.flush();
  return checker.end();
}
