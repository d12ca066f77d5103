import { CAST, CONTESTANTS, isUp, MEMBERS, TRIO } from "./cast.js";
import type { Report } from "./findings.js";
import type { Row } from "./row.js";
import type { Claim } from "./sentences.js";
import { STRANGE } from "./vocabulary.js";

/** One more than any setting allows, so that the first game or trial too many is still kept. */
const MAX_KEPT = 100;

export interface Trial {
  /** Where the first pull shows, or else the referee's start. */
  line: number;
  readonly start: number;
  readonly number: number | null;
  readonly strengths: Row["strengths"];
  /** The strengths on the last row before the mark moved. */
  lastStrengths: Row["strengths"];
  readonly pullers: Set<number>;
  before: number | null;
  movedOn: number | null;
}

export interface Game {
  readonly line: number;
  number: number | null;
  readonly trials: Trial[];
  readonly claims: Claim[];
  mark: number | null;
  ended: boolean;
}

/** A bounded summary of one match. It is judged at the end, because the settings may stand on the last line only. */
export class MatchRecord {
  readonly games: Game[] = [];
  claim: Claim | null = null;
  /** Whether the log shows a trial's mark only once the next trial is under way. */
  lateMark = false;
  private game: Game | null = null;
  private trial: Trial | null = null;
  private called = false;
  private pulledEarly = false;
  private readonly satDown = new Set<number>();

  constructor(private readonly report: Report) {}

  heading(number: number, line: number): void {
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

  /** Takes a row, with everyone's state before it and on it. */
  read(row: Row, from: readonly string[], to: readonly string[], line: number): void {
    const entered = from[0] === to[0] ? null : to[0];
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
      if (to[member] === "DYB") this.pull(member, row, to, line);
      else if (to[member] === "STB" && this.trial?.pullers.has(member)) this.satDown.add(member);
    }
    if (entered === "EOG" && this.game) this.game.ended = true;
  }

  private followMark({ mark, strengths }: Row, inNextTrial: boolean, line: number): void {
    const { game, trial } = this;
    if (!game || game.ended || !trial || mark === null) return;
    if (inNextTrial && mark !== (game.mark ?? 0)) this.lateMark = true;
    game.mark = mark;
    if (trial.movedOn !== null) return;
    if (mark === (trial.before ?? 0)) trial.lastStrengths = strengths;
    else trial.movedOn = line;
  }

  private pull(member: number, row: Row, states: readonly string[], line: number): void {
    const { trial: last } = this;
    const goesOn = last && !this.called && !this.satDown.has(member);
    const trial = goesOn ? last : this.openTrial(row, line);
    if (trial.pullers.size === 0) trial.line = line;
    trial.pullers.add(member);
    const stands = (other: number): boolean =>
      isUp(states[other]) || states[other] === STRANGE || trial.pullers.has(other);
    const [one, two] = MEMBERS.map((members) => members.filter(stands).length);
    if (this.pulledEarly || Math.min(one, two) >= TRIO) return;
    this.pulledEarly = true;
    const standing = `${one} of team 1 and ${two} of team 2 stand`;
    this.report("early-pull", line, `${CAST[member].name} pulls while ${standing}; expected ${TRIO} of each`);
  }

  private openGame(line: number): Game {
    this.game = { line, number: null, trials: [], claims: [], mark: null, ended: false };
    this.trial = null;
    if (this.games.length < MAX_KEPT) this.games.push(this.game);
    return this.game;
  }

  private openTrial({ strengths, mark, trial: number }: Row, line: number): Trial {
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
    };
    if (game.trials.length < MAX_KEPT) game.trials.push(this.trial);
    game.mark = mark;
    this.called = false;
    this.pulledEarly = false;
    this.satDown.clear();
    return this.trial;
  }
}
