import type { Report } from "./findings.js";
import type { Game, MatchRecord } from "./record.js";
import type { Claim, Rules } from "./sentences.js";
import { favoursWeaker } from "./trials.js";

/** A result as the sign of the mark: -1 is team 1's, 1 is team 2's and 0 a draw. */
type SideOf = (claim: Claim) => number;

const FROM_ONE: SideOf = ({ team }) => (team === null ? 0 : team === "1" || team === "A" ? -1 : 1);
const FROM_ZERO: SideOf = ({ team }) => (team === null ? 0 : team === "0" ? -1 : 1);

function outcome(side: number): string {
  return side === 0 ? "a draw" : `a win for team ${side < 0 ? 1 : 2}`;
}

function gameFault(game: Game, claim: Claim, side: number, rules: Rules, lateMark: boolean): string | null {
  const { mark, trials } = game;
  const last = trials.at(-1);
  if (!last) return null;
  // Others count trials from 0, or raise the count before the game ends.
  if (claim.trials !== null && Math.abs(claim.trials - trials.length) > (rules.stated ? 0 : 1)) {
    return `the line counts ${claim.trials} trials; expected ${trials.length}`;
  }
  const played = Math.max(trials.length, last.number ?? 0);
  const short = played < rules.trials && (claim.by === "points" || side === 0);
  const shortFault = short
    ? `the game ends after ${played} trials without a knock out; expected ${rules.trials}`
    : null;
  if (mark === null) return shortFault;
  const knockedOut = Math.abs(mark) >= rules.knockOut;
  const claimsKnockOut = claim.by === "knock out";
  if (side === Math.sign(mark) && (claim.by === null || claimsKnockOut === knockedOut)) return shortFault;
  // A log that shows the mark late never shows the last trial's move, which may go any distance the stronger trio's way.
  const nearest = side * (claimsKnockOut ? rules.knockOut : 1);
  const hidden = lateMark && !rules.stated && !knockedOut && mark === (last.before ?? 0);
  if (hidden && !favoursWeaker(last, nearest - mark)) return shortFault;
  const expected = outcome(Math.sign(mark)) + (mark === 0 ? "" : ` by ${knockedOut ? "knock out" : "points"}`);
  return `the line gives ${outcome(side)}${claim.by ? ` by ${claim.by}` : ""}, but the mark is at ${mark}; expected ${expected}`;
}

function matchFault(sides: readonly number[], claim: Claim, side: number, rules: Rules): string | null {
  const [one, two] = [-1, 1].map((team) => sides.filter((winner) => winner === team).length);
  const score = claim.score?.join("-");
  const winnerFirst = !rules.stated && score === `${Math.max(one, two)}-${Math.min(one, two)}`;
  if (side !== Math.sign(two - one) || (score && score !== `${one}-${two}` && !winnerFirst)) {
    return `the line gives ${outcome(side)}${score ? ` (${score})` : ""}; expected ${outcome(Math.sign(two - one))} (${one}-${two})`;
  }
  const left = rules.games - sides.length;
  if (left <= 0 || (rules.stopWhenDecided && Math.abs(one - two) > left)) return null;
  return `the match ends after ${sides.length} of its games, at ${one}-${two}; expected ${rules.games} games`;
}

function faults(record: MatchRecord, games: readonly Game[], sideOf: SideOf, rules: Rules): Parameters<Report>[] {
  const found: Parameters<Report>[] = [];
  for (const game of games) {
    for (const claim of game.claims) {
      const fault = gameFault(game, claim, sideOf(claim), rules, record.lateMark);
      if (fault) found.push(["game-result", claim.line, fault]);
    }
  }
  const { claim } = record;
  if (!claim) return found;
  // One wrong game line is one breach: the match line may agree with the lines or with the marks.
  const byMarks = games.map(({ mark }) => Math.sign(mark ?? 0));
  const byLines = games.map(({ claims }, index) => (claims.length > 0 ? sideOf(claims[0]) : byMarks[index]));
  const excused = found.length > 0 && !matchFault(byMarks, claim, sideOf(claim), rules);
  const fault = excused ? null : matchFault(byLines, claim, sideOf(claim), rules);
  return fault ? [...found, ["match-result", claim.line, fault]] : found;
}

/** Judges the number of games and the result lines. */
export function judgeResults(record: MatchRecord, rules: Rules, report: Report): void {
  const games = record.games.filter(({ trials, claims }) => trials.length + claims.length > 0);
  if (games.length > rules.games) {
    report(
      "too-many-games",
      games[rules.games].line,
      `game ${rules.games + 1} is played; expected at most ${rules.games}`,
    );
  }
  const named = new Set([record.claim, ...games.flatMap(({ claims }) => claims)].map((claim) => claim?.team));
  const fromZero = faults(record, games, FROM_ZERO, rules);
  // A whole match that names only team 1 may count from 0, if that explains all its lines.
  const mayCountFromZero = record.claim && named.has("1") && !named.has("2") && fromZero.length === 0;
  const countsFromZero = named.has("0") || (!rules.stated && mayCountFromZero);
  for (const fault of countsFromZero ? fromZero : faults(record, games, FROM_ONE, rules)) report(...fault);
}
