import { CAST, MEMBERS, TRIO } from "./cast.js";
import type { ReportFinding } from "./findings.js";
import type { LoggedGame, MatchRecord, Trial } from "./record.js";
import type { Row } from "./row.js";
import type { Rules } from "./sentences.js";

type Strengths = Row["strengths"];

/** One way to read a match. */
export interface Reading {
  readonly rules: Rules;
  /** The games that the rows do not bear out, and whether that is because rows are missing. */
  readonly gaps: ReadonlyMap<LoggedGame, { readonly cut: boolean }>;
  /** 1 where team 1's side of the mark is negative, and -1 where it is positive. */
  readonly sign: 1 | -1;
}

/** What a trial's pulling and resting make of these strengths. */
export function after(strengths: Strengths, { pullers }: Trial, { fatigue, recovery }: Rules): Strengths {
  return strengths.map((strength, member) =>
    strength === null ? null : Math.max(0, strength + (pullers.has(member) ? -fatigue : recovery)),
  );
}

/** Both trios' sums, NaN where the log does not show three pullers and their strengths. */
export function trioSums({ pullers }: Trial, strengths: Strengths): number[] {
  return MEMBERS.map((members) => {
    const trio = members.filter((member) => pullers.has(member));
    return trio.length === TRIO ? trio.reduce((sum, member) => sum + (strengths[member] ?? Number.NaN), 0) : Number.NaN;
  });
}

/** Whether a move of the mark goes to the weaker trio by these strengths. */
export function favoursWeaker(trial: Trial, move: number, strengths = trial.strengths): boolean {
  const [one, two] = trioSums(trial, strengths);
  return move * (two - one) < 0;
}

/** How far the mark moves by the rules that a log states, when team 2 pulls so much harder. */
function statedMove(lead: number, { shift, strengthPerUnit }: Rules): number {
  return Math.sign(lead) * (shift === "unit" ? 1 : Math.ceil(Math.abs(lead) / Number(strengthPerUnit)));
}

/** The contestants whose strength is not what the last trial makes of it, each with that figure. */
function strays(trial: Trial, last: Trial, rules: Rules): [member: number, expected: number][] {
  if (last.pullers.size !== 2 * TRIO) return [];
  return after(last.strengths, last, rules).flatMap((expected, member) =>
    expected === null || (trial.strengths[member] ?? expected) === expected ? [] : [[member, expected]],
  );
}

export function followsFrom(trial: Trial, last: Trial, rules: Rules): boolean {
  return strays(trial, last, rules).length === 0;
}

/** Each trial that is known to come straight after another, with that one. */
function predecessors(games: readonly LoggedGame[], { gaps }: Reading): Map<Trial, Trial> {
  const previous = new Map<Trial, Trial>();
  games.forEach((game, index) => {
    if (gaps.get(game)?.cut) return;
    const earlier = games[index - 1];
    const adjacent = earlier && !gaps.get(earlier)?.cut && (game.number ?? 0) <= (earlier.number ?? index) + 1;
    game.trials.forEach((trial, at) => {
      const last = at > 0 ? game.trials[at - 1] : adjacent && earlier.trials.at(-1);
      if (last) previous.set(trial, last);
    });
  });
  return previous;
}

function judgeGame(
  game: LoggedGame,
  reading: Reading,
  versions: (trial: Trial) => Strengths[],
  report: ReportFinding,
): void {
  const { rules, gaps, sign } = reading;
  const cut = gaps.get(game)?.cut;
  game.trials.forEach((trial, index) => {
    const before = trial.before ?? (index === 0 ? 0 : null);
    // A cut can join the trials of two games.
    if (index === rules.trials && (!cut || (trial.number ?? 0) > rules.trials)) {
      report("too-many-trials", trial.line, `trial ${index + 1} is played; expected at most ${rules.trials} in a game`);
    }
    if (cut) return;
    if (index > 0 && before !== null && Math.abs(before) >= rules.knockOut) {
      const message = `a trial is pulled with the mark at ${before}; expected a knock out at ${rules.knockOut} from the middle`;
      report("missed-knock-out", trial.line, message);
    }
    const reached = index + 1 < game.trials.length ? game.trials[index + 1].before : game.mark;
    // A first trial may still show the last game's mark.
    if (before === null || reached === null || (index === 0 && before !== 0)) return;
    const [one, two] = trioSums(trial, trial.strengths);
    const fault = (expected: string): void => {
      const move = `the mark moves from ${before} to ${reached} though the trios pull ${one} against ${two}`;
      report("mark-direction", trial.movedOn ?? trial.line, `${move}; expected it to ${expected}`);
    };
    const due = before + statedMove(two - one, rules);
    const decided = index + 1 < game.trials.length || game.end !== null;
    if (versions(trial).every((strengths) => favoursWeaker(trial, sign * (reached - before), strengths))) {
      fault(`${reached > before ? "fall" : "rise"}, toward team ${one > two ? 1 : 2}`);
    } else if (rules.stated && decided && !Number.isNaN(due) && reached !== due) fault(`reach ${due}`);
  });
}

/** Judges the strengths, the mark's moves and the number of trials. */
export function judgeTrials({ played }: MatchRecord, reading: Reading, report: ReportFinding): void {
  const { rules } = reading;
  const previous = predecessors(played, reading);
  let regular = true;
  for (const [trial, last] of previous) {
    for (const [member, expected] of strays(trial, last, rules)) {
      regular = false;
      const cause = `${last.pullers.has(member) ? "pulling" : "resting"} with ${last.strengths[member]}`;
      const message = `${CAST[member].name} has ${trial.strengths[member]}; expected ${expected} after ${cause}`;
      report("strength", trial.start, message);
    }
  }
  // Strengths that break the rule may have been logged late: during the trial, or a whole trial behind.
  const versions = (trial: Trial): Strengths[] => {
    const last = previous.get(trial);
    if (regular || rules.stated || !last) return [trial.strengths];
    return [
      trial.strengths,
      trial.lastStrengths,
      after(trial.strengths, last, rules),
      after(last.strengths, last, rules),
    ];
  };
  for (const game of played) judgeGame(game, reading, versions, report);
}
