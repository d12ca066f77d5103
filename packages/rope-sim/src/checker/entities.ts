import { CAST, isUp, MEMBERS, TRIO } from "./cast.js";
import type { ReportFinding } from "./findings.js";
import type { LogLine } from "./lines.js";
import type { Row } from "./row.js";
import { BLANK, LIFE_CYCLES, type Role, STRANGE, Vocabulary } from "./vocabulary.js";

/** Where an entity stood when a log broke off. */
export interface LogWaiter {
  readonly entity: string;
  /** As the log spells it; empty if it never showed one. */
  readonly state: string;
  /** That state in words. */
  readonly meaning: string;
  /** The line on which it entered that state. */
  readonly since: number;
}

/** One clock for each entity can be concurrent with the others. */
const KEPT_CLOCKS = CAST.length;

/** Some put several changes on a row, and some skip a state. A row that does both comes after a cut. */
const LEAP_CHANGES = 3;

function noLater(one: readonly number[], other: readonly number[]): boolean {
  return one.every((count, index) => count <= other[index]);
}

/** Follows the 13 entities through one match, and judges what needs no setting: states, head counts and clocks. */
export class Entities {
  states: readonly string[] = CAST.map(() => BLANK);
  private words: readonly string[] = CAST.map(() => "");
  private readonly since = CAST.map(() => 0);
  private readonly crowded = [false, false];
  private latestClocks: { clock: readonly number[]; line: LogLine }[] = [];
  private readonly vocabularies: Record<Role, Vocabulary>;

  constructor(private readonly report: ReportFinding) {
    this.vocabularies = {
      referee: new Vocabulary("referee", report),
      coach: new Vocabulary("coach", report),
      contestant: new Vocabulary("contestant", report),
    };
  }

  /** Takes a row, and says whether it leaps over rows that are missing. */
  read({ words, clock }: Row, line: LogLine): boolean {
    let [changes, skips] = [0, 0];
    this.states = this.states.map((from, index) => {
      if (words[index] === this.words[index]) return from;
      const { name, role } = CAST[index];
      const vocabulary = this.vocabularies[role];
      const to = vocabulary.readState(words[index], from, line);
      const next = LIFE_CYCLES[role][from]?.next;
      if (next && to !== from && to !== BLANK && to !== STRANGE && !next.includes(to)) {
        const expected = next.map((state) => vocabulary.wordFor(state)).join(" or ") || "no further state";
        this.report(
          "transition",
          line,
          `${name} goes from ${this.words[index]} to ${words[index]}; expected ${expected}`,
        );
        if (role !== "coach") skips++;
      }
      if (next) changes++;
      this.since[index] = line.number;
      return to;
    });
    this.words = words;
    this.countHeads(line);
    if (clock) this.orderClock(clock, line);
    return skips > 0 && changes >= LEAP_CHANGES;
  }

  /** Whether this word of the referee's is the start of a match. */
  opensMatch(word: string, line: LogLine): boolean {
    return this.vocabularies.referee.readState(word, this.states[0], line) === "SOM";
  }

  waiters(): LogWaiter[] {
    return CAST.map(({ name, role }, index) => ({
      entity: name,
      state: this.words[index],
      meaning: LIFE_CYCLES[role][this.states[index]]?.meaning ?? "state not known",
      since: this.since[index],
    }));
  }

  private countHeads(line: LogLine): void {
    MEMBERS.forEach((members, team) => {
      const up = members.filter((member) => isUp(this.states[member])).length;
      if (up > TRIO && !this.crowded[team]) {
        this.report("too-many-up", line, `${up} of team ${team + 1} are off the bench; expected at most ${TRIO}`);
      }
      this.crowded[team] = up > TRIO;
    });
  }

  private orderClock(clock: readonly number[], line: LogLine): void {
    const later = this.latestClocks.find((other) => noLater(clock, other.clock) && !noLater(other.clock, clock));
    if (later) {
      this.report(
        "clock-order",
        line,
        `this row's clock is before that of line ${later.line.number}; expected causal order`,
      );
      return;
    }
    const concurrent = this.latestClocks.filter((other) => !noLater(other.clock, clock));
    this.latestClocks = [...concurrent.slice(-KEPT_CLOCKS), { clock, line }];
  }
}
