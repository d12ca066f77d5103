import { CONTESTANTS, TRIO } from "./cast.js";
import type { LogLine } from "./lines.js";
import { isThinned, type LoggedGame, type MatchRecord, type Trial } from "./record.js";
import type { Rules } from "./sentences.js";
import { after, followsFrom, trioSums } from "./trials.js";

/** Why the rows do not bear out a result. */
export interface Gap {
  readonly line: LogLine;
  readonly reason: string;
  /** Whether rows are missing, so that those on either side say nothing of each other. */
  readonly cut: boolean;
}

/** In Arcade's own logs: two changes of the referee's, and three of each coach's and each puller's. */
const ROWS_PER_TRIAL = 2 + 3 * (2 + 2 * TRIO);
/** Its start and its end. */
const ROWS_PER_GAME = 2;
/** A damaged row here and there is only a warning. */
const MOST_UNREADABLE = 1 / 4;

/** Others raise NB before the game ends, so NB alone does not prove that a last trial is missing. */
function losesLastTrial({ trials, end }: LoggedGame, rules: Rules): boolean {
  const last = trials.at(-1);
  if (!last || !end || (end.trial ?? 0) <= (last.number ?? trials.length)) return false;
  if (rules.stated || last.moves > 1) return true;
  const due = after(last.strengths, last, rules);
  const regular = trials.slice(1).every((trial, index) => followsFrom(trial, trials[index], rules));
  return regular && CONTESTANTS.some((at) => ![last.strengths[at], due[at]].includes(end.strengths[at]));
}

/** `few` says that the match shows fewer games than it may have. */
function findCut(
  game: LoggedGame,
  previous: LoggedGame | undefined,
  few: boolean,
  rules: Rules,
): [LogLine, string] | null {
  const { trials, rows, unreadable } = game;
  if (trials.length === 0) return [game.claims[0].line, "no readable row shows a trial of it"];
  if (unreadable > (rows + unreadable) * MOST_UNREADABLE) {
    return [game.line, `${unreadable} of its ${rows + unreadable} rows cannot be read`];
  }
  if (game.leap) return [game.leap, "rows are missing before this one"];
  if (isThinned(game)) {
    return [game.line, `it has ${rows} rows for ${game.changes} changes of state; expected a row for each`];
  }
  const next = (previous ? (previous.number ?? Number.POSITIVE_INFINITY) : 0) + 1;
  if (few && (game.number ?? 0) > next) return [game.line, `no row shows where game ${next} ends and it begins`];
  // Some count trials through the whole match.
  let highest = previous?.trials.at(-1)?.number ?? 0;
  if (trials[0].number !== highest + 1 || trials[0].before) highest = 0;
  for (const { number, start } of trials) {
    highest++;
    if (number !== null && number > highest) return [start, `no row shows trial ${highest}`];
  }
  if (game.end && losesLastTrial(game, rules)) return [game.end.line, `no row shows trial ${trials.length + 1}`];
  const due = ROWS_PER_GAME + trials.length * ROWS_PER_TRIAL;
  if (rules.stated && rows + unreadable < due) return [game.line, `it has ${rows} of the ${due} rows of its trials`];
  return null;
}

function trialLack(trial: Trial): string | null {
  if (trial.pullers.size < 2 * TRIO) return `only ${trial.pullers.size} are shown to pull in this trial`;
  const hidden = trial.pullers.size === 2 * TRIO && trioSums(trial, trial.strengths).some(Number.isNaN);
  return hidden ? "this trial does not show three of each team with their strengths" : null;
}

function findLack(game: LoggedGame, previous: LoggedGame | undefined, rules: Rules): [LogLine, string] | null {
  const { trials, claims, mark } = game;
  for (const trial of trials) {
    const lack = trialLack(trial);
    if (lack) return [trial.start, lack];
  }
  const { before, start } = trials[0];
  if (before && before !== previous?.mark) return [start, `no row shows how the mark came to ${before}`];
  const last = trials[trials.length - 1];
  if (!last.showsMark) return [last.start, "no row shows the mark after this trial, its last"];
  const due = (previous?.number ?? 0) + 1;
  if (rules.stated && (claims.length === 0 || game.number !== due)) {
    return [game.end?.line ?? last.start, `no line gives the result of game ${due}`];
  }
  const over = trials.length >= rules.trials || Math.abs(mark ?? 0) >= rules.knockOut;
  return claims.length > 0 || over ? null : [last.start, "it has no result line, and its rows stop in this trial"];
}

/** Each game that a result rests on and that the rows do not bear out, with the first reason. */
export function findGaps({ played, claims }: MatchRecord, rules: Rules): Map<LoggedGame, Gap> {
  const gaps = new Map<LoggedGame, Gap>();
  played.forEach((game, index) => {
    // A log that breaks off gives no result for the game that was under way.
    if (claims.length + game.claims.length === 0 && index === played.length - 1) return;
    const cut = findCut(game, played[index - 1], played.length < rules.games, rules);
    const found = cut ?? findLack(game, played[index - 1], rules);
    if (found) gaps.set(game, { line: found[0], reason: found[1], cut: cut !== null });
  });
  return gaps;
}
