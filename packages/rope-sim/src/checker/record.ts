import { CAST, CONTESTANTS, isUp, MEMBERS, TRIO } from "./cast.js";
import type { ReportFinding } from "./findings.js";
import type { LogLine } from "./lines.js";
import type { Row } from "./row.js";
import type { Claim } from "./sentences.js";
import { STRANGE } from "./vocabulary.js";

/** One more than any setting allows, so that the first game or trial too many is still kept. */
const MAX_KEPT = 100;

export interface Trial {
  /** Where the first pull shows, or else the referee's start. */
  line: LogLine;
  readonly start: LogLine;
  readonly number: number | null;
  readonly strengths: Row["strengths"];
  /** The strengths on the last row before the mark moved. */
  lastStrengths: Row["strengths"];
  readonly pullers: Set<number>;
  before: number | null;
  movedOn: LogLine | null;
  /** How often the mark changed. */
  moves: number;
  /** Whether a mark is shown once the pulling has begun. */
  showsMark: boolean;
  /** Whether rows are missing in it. */
  leapt: boolean;
}

export interface LoggedGame {
  readonly line: LogLine;
  number: number | null;
  readonly trials: Trial[];
  readonly claims: Claim[];
  mark: number | null;
  ended: boolean;
  /** The row on which the referee ends it. */
  end: (Row & { readonly line: LogLine }) | null;
  /** The first row that comes after missing ones. */
  leap: LogLine | null;
  /** Its rows up to that end, and the changes of state on them. */
  rows: number;
  changes: number;
  unreadable: number;
}

/** Rows for each change of state. Some put a few changes on one row; a log with fewer rows than this was thinned out. */
const FEWEST_ROWS = 0.6;

export function isThinned({ rows, unreadable, changes }: LoggedGame): boolean {
  return rows + unreadable < changes * FEWEST_ROWS;
}

/** A bounded summary of one match. It is judged at the end, because the settings may stand on the last line only. */
export class MatchRecord {
  readonly claims: Claim[] = [];
  /** Whether the log shows a trial's mark only once the next trial is under way. */
  lateMark = false;
  private readonly games: LoggedGame[] = [];
  private game: LoggedGame | null = null;
  private trial: Trial | null = null;
  private called = false;
  private afterDamage = false;
  private pulledEarly = false;
  private readonly satDown = new Set<number>();

  constructor(private readonly report: ReportFinding) {}

  /** The games that have a trial or a result. */
  get played(): LoggedGame[] {
    return this.games.filter(({ trials, claims }) => trials.length + claims.length > 0);
  }

  /** The number of the game under way; 0 before the first. */
  get gameNumber(): number {
    return this.game?.number ?? this.games.length;
  }

  matchResult(claim: Claim): void {
    if (this.claims.length < MAX_KEPT) this.claims.push(claim);
  }

  unreadableRow(): void {
    this.afterDamage = true;
    if (this.game && !this.game.end) this.game.unreadable++;
  }

  heading(number: number, line: LogLine): void {
    if (this.game?.number === number && !this.game.ended) return;
    const game = this.game && this.game.trials.length === 0 && !this.game.ended ? this.game : this.openGame(line);
    game.number = number;
  }

  result(number: number, claim: Claim): void {
    const { game: last } = this;
    const game = last && (last.claims.length === 0 || last.number === number) ? last : this.openGame(claim.line);
    game.number = number;
    game.ended = true;
    if (game.claims.length < MAX_KEPT) game.claims.push(claim);
  }

  /** Takes a row, with everyone's state before it and on it, and whether rows are missing between the two. */
  read(row: Row, from: readonly string[], to: readonly string[], line: LogLine, leaps: boolean): void {
    const { game: gameBefore, trial: trialBefore } = this;
    if (leaps && gameBefore && !gameBefore.ended && trialBefore) gameBefore.leap ??= line;
    const entered = from[0] === to[0] ? null : to[0];
    const recovered = this.afterDamage && from[0] === "WTC" ? this.recoverLastPull(from, to) : undefined;
    this.afterDamage = false;
    if (entered === "SOG" && (this.game?.ended ?? true)) this.openGame(line);
    if (entered === "TRD" || entered === "SOG") this.called = true;
    this.followMark(row, entered === "WTC" || (to[0] === "TRD" && !entered), line);
    if (entered === "WTC") {
      const trial = this.trial && !this.called ? this.trial : this.openTrial(row, line);
      if (trial.pullers.size === 0 || trial.before === null || this.lateMark) trial.before = row.mark ?? trial.before;
      trial.movedOn = null;
    }
    for (const member of CONTESTANTS) {
      if (from[member] === to[member]) continue;
      if (to[member] === "DYB" && member !== recovered) this.pull(member, row, to, line, leaps);
      else if (to[member] === "STB" && this.trial?.pullers.has(member)) this.satDown.add(member);
    }
    const { game, trial } = this;
    if (!game) return;
    if (!game.end) {
      game.rows++;
      game.changes += to.filter((state, index) => state !== from[index]).length;
    }
    if (leaps && trial) trial.leapt = true;
    if (leaps && trial && trial !== trialBefore) game.leap ??= line;
    if (trial?.pullers.size && !game.ended && row.mark !== null) trial.showsMark = true;
    if (entered !== "EOG") return;
    game.ended = true;
    game.end ??= { ...row, line };
  }

  /** A damaged row may have been a trial's last pull, which the next row has overtaken. Returns who pulled. */
  private recoverLastPull(from: readonly string[], to: readonly string[]): number | undefined {
    if (this.trial?.pullers.size !== 2 * TRIO - 1) return undefined;
    const last = CONTESTANTS.find((member) => from[member] === "SIP" && to[member] !== "SIP");
    if (last !== undefined) this.trial.pullers.add(last);
    return last;
  }

  private followMark({ mark, strengths }: Row, inNextTrial: boolean, line: LogLine): void {
    const { game, trial } = this;
    if (!game || game.ended || !trial || mark === null) return;
    if (inNextTrial && mark !== (game.mark ?? 0)) this.lateMark = true;
    if (mark !== (game.mark ?? mark)) trial.moves++;
    game.mark = mark;
    if (trial.movedOn !== null) return;
    if (mark === (trial.before ?? 0)) trial.lastStrengths = strengths;
    else trial.movedOn = line;
  }

  private pull(member: number, row: Row, states: readonly string[], line: LogLine, leaps: boolean): void {
    const { trial: last } = this;
    const goesOn = last && !this.called && !this.satDown.has(member);
    const trial = goesOn ? last : this.openTrial(row, line);
    if (trial.pullers.size === 0) trial.line = line;
    trial.pullers.add(member);
    const stands = (other: number): boolean =>
      isUp(states[other]) || states[other] === STRANGE || trial.pullers.has(other);
    const [one, two] = MEMBERS.map((members) => members.filter(stands).length);
    // After a cut, those who have already sat down again were never seen to stand.
    const cut = leaps || trial.leapt || (this.game && isThinned(this.game));
    if (cut || this.pulledEarly || Math.min(one, two) >= TRIO) return;
    this.pulledEarly = true;
    const standing = `${one} of team 1 and ${two} of team 2 stand`;
    this.report("early-pull", line, `${CAST[member].name} pulls while ${standing}; expected ${TRIO} of each`);
  }

  private openGame(line: LogLine): LoggedGame {
    this.game = {
      line,
      number: null,
      trials: [],
      claims: [],
      mark: null,
      ended: false,
      end: null,
      leap: null,
      rows: 0,
      changes: 0,
      unreadable: 0,
    };
    this.trial = null;
    if (this.games.length < MAX_KEPT) this.games.push(this.game);
    return this.game;
  }

  private openTrial({ strengths, mark, trial: number }: Row, line: LogLine): Trial {
    const game = this.game && !this.game.ended ? this.game : this.openGame(line);
    const pullers = new Set<number>();
    this.trial = {
      line,
      start: line,
      number,
      strengths,
      lastStrengths: strengths,
      pullers,
      before: mark,
      movedOn: null,
      moves: 0,
      showsMark: false,
      leapt: false,
    };
    if (game.trials.length < MAX_KEPT) game.trials.push(this.trial);
    game.mark = mark;
    this.called = false;
    this.pulledEarly = false;
    this.satDown.clear();
    return this.trial;
  }
}
