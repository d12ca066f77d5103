import { CAST, CONTESTANTS, MEMBERS, TRIO } from "./cast.js";
import type { Report } from "./findings.js";
import type { Game, MatchRecord, Trial } from "./record.js";
import type { Row } from "./row.js";
import type { Rules } from "./sentences.js";

type Strengths = Row["strengths"];

/** What a trial's pulling and resting make of these strengths. */
function after(strengths: Strengths, { pullers }: Trial, { fatigue, recovery }: Rules): Strengths {
  return strengths.map((strength, member) =>
    strength === null ? null : Math.max(0, strength + (pullers.has(member) ? -fatigue : recovery)),
  );
}

/** Both trios' sums, NaN where the log does not show three pullers and their strengths. */
function trioSums({ pullers }: Trial, strengths: Strengths): number[] {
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

/** Reports strengths that do not follow from the last trial's, and says whether all did. */
function judgeStrengths(trials: readonly Trial[], rules: Rules, report: Report): boolean {
  let regular = true;
  trials.slice(1).forEach((trial, index) => {
    const last = trials[index];
    if (last.pullers.size !== 2 * TRIO) return;
    const expected = after(last.strengths, last, rules);
    for (const member of CONTESTANTS) {
      const shown = trial.strengths[member];
      if (shown === null || expected[member] === null || shown === expected[member]) continue;
      regular = false;
      const cause = `${last.pullers.has(member) ? "pulling" : "resting"} with ${last.strengths[member]}`;
      report("strength", trial.start, `${CAST[member].name} has ${shown}; expected ${expected[member]} after ${cause}`);
    }
  });
  return regular;
}

function judgeGame(game: Game, rules: Rules, readings: (trial: Trial) => Strengths[], report: Report): void {
  game.trials.forEach((trial, index) => {
    const before = trial.before ?? (index === 0 ? 0 : null);
    if (index === rules.trials) {
      report("too-many-trials", trial.line, `trial ${index + 1} is played; expected at most ${rules.trials} in a game`);
    }
    if (index > 0 && before !== null && Math.abs(before) >= rules.knockOut) {
      const message = `a trial is pulled with the mark at ${before}; expected a knock out at ${rules.knockOut} from the middle`;
      report("missed-knock-out", trial.line, message);
    }
    const reached = index + 1 < game.trials.length ? game.trials[index + 1].before : game.mark;
    // A first trial may still show the last game's mark.
    if (before === null || reached === null || (index === 0 && before !== 0)) return;
    if (!readings(trial).every((strengths) => favoursWeaker(trial, reached - before, strengths))) return;
    const [one, two] = trioSums(trial, trial.strengths);
    const message = `the mark moves from ${before} to ${reached} though the trios pull ${one} against ${two}; expected it to ${one > two ? "fall, toward team 1" : "rise, toward team 2"}`;
    report("mark-direction", trial.movedOn ?? trial.line, message);
  });
}

/** Judges the strengths, the mark's moves and the number of trials. */
export function judgeTrials({ games }: MatchRecord, rules: Rules, report: Report): void {
  const trials = games.flatMap((game) => game.trials);
  const regular = judgeStrengths(trials, rules, report);
  const previous = new Map(trials.slice(1).map((trial, index) => [trial, trials[index]]));
  // Strengths that break the rule may have been logged late: during the trial, or a whole trial behind.
  const readings = (trial: Trial): Strengths[] => {
    const last = previous.get(trial);
    if (regular || rules.stated || !last) return [trial.strengths];
    return [
      trial.strengths,
      trial.lastStrengths,
      after(trial.strengths, last, rules),
      after(last.strengths, last, rules),
    ];
  };
  for (const game of games) judgeGame(game, rules, readings, report);
}
