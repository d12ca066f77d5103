import type { Doubt, ReportFinding } from "./findings.js";
import type { LoggedGame, MatchRecord } from "./record.js";
import type { Claim } from "./sentences.js";
import { favoursWeaker, type Reading } from "./trials.js";

/** What a log calls the first team and the second. */
type Names = readonly [string, string];

interface Faults {
  readonly found: Parameters<ReportFinding>[];
  readonly doubts: Doubt[];
}

/** A result as a sign: -1 is the first team's, 1 is the second's and 0 a draw. */
function findSide({ team }: Claim, [first]: Names): number {
  if (team === null) return 0;
  return team === first || (first !== "0" && (team === "1" || team === "A")) ? -1 : 1;
}

function outcome(side: number, names: Names): string {
  return side === 0 ? "a draw" : `a win for team ${names[side < 0 ? 0 : 1]}`;
}

function lengthFault({ trials }: LoggedGame, claim: Claim, { rules }: Reading): string | null {
  // Others count trials from 0, or raise the count before the game ends.
  if (claim.trials !== null && Math.abs(claim.trials - trials.length) > (rules.stated ? 0 : 1)) {
    return `the line counts ${claim.trials} trials; expected ${trials.length}`;
  }
  const played = Math.max(trials.length, trials.at(-1)?.number ?? 0);
  const short = played < rules.trials && (claim.by === "points" || claim.team === null);
  return short ? `the game ends after ${played} trials without a knock out; expected ${rules.trials}` : null;
}

function markFault(
  game: LoggedGame,
  claim: Claim,
  names: Names,
  { rules, sign }: Reading,
  lateMark: boolean,
): string | null {
  const last = game.trials.at(-1);
  if (game.mark === null || !last?.showsMark) return null;
  const [mark, side] = [sign * game.mark, findSide(claim, names)];
  const knockedOut = Math.abs(mark) >= rules.knockOut;
  const claimsKnockOut = claim.by === "knock out";
  if (side === Math.sign(mark) && (claim.by === null || claimsKnockOut === knockedOut)) return null;
  // A log that shows the mark late never shows the last trial's move, which may go any distance the stronger trio's way.
  const nearest = side * (claimsKnockOut ? rules.knockOut : 1);
  const hidden = lateMark && !rules.stated && !knockedOut && game.mark === (last.before ?? 0);
  if (hidden && !favoursWeaker(last, nearest - mark)) return null;
  const expected = outcome(Math.sign(mark), names) + (mark === 0 ? "" : ` by ${knockedOut ? "knock out" : "points"}`);
  return `the line gives ${outcome(side, names)}${claim.by ? ` by ${claim.by}` : ""}, but the mark is at ${game.mark}; expected ${expected}`;
}

function matchFault(sides: readonly number[], claim: Claim, names: Names, { rules }: Reading): string | null {
  const [one, two] = [-1, 1].map((team) => sides.filter((winner) => winner === team).length);
  const [side, score] = [findSide(claim, names), claim.score?.join("-")];
  const winnerFirst = !rules.stated && score === `${Math.max(one, two)}-${Math.min(one, two)}`;
  if (side !== Math.sign(two - one) || (score && score !== `${one}-${two}` && !winnerFirst)) {
    return `the line gives ${outcome(side, names)}${score ? ` (${score})` : ""}; expected ${outcome(Math.sign(two - one), names)} (${one}-${two})`;
  }
  const left = rules.games - sides.length;
  if (left <= 0 || (rules.stopWhenDecided && Math.abs(one - two) > left)) return null;
  return `the match ends after ${sides.length} of its games, at ${one}-${two}; expected ${rules.games} games`;
}

function gameFaults({ played, lateMark }: MatchRecord, names: Names, reading: Reading): Faults {
  const faults: Faults = { found: [], doubts: [] };
  const showsEnds = reading.rules.stated || played.some(({ end }) => end);
  for (const game of played) {
    const gap = reading.gaps.get(game);
    // With rows missing, only the row that ends the game can contradict its result.
    if (gap?.cut && (game.end?.mark !== game.mark || (lateMark && !reading.rules.stated))) continue;
    for (const claim of game.claims) {
      const fault =
        markFault(game, claim, names, reading, lateMark) ?? (gap?.cut ? null : lengthFault(game, claim, reading));
      if (!fault) continue;
      if (game.end || !(showsEnds || gap)) faults.found.push(["game-result", claim.line, fault]);
      else if (!gap) faults.doubts.push([claim.line, "this result cannot be checked: no row shows its game's end"]);
    }
  }
  return faults;
}

/** Whether the log has lost some of the games that a match's result counts. */
function lacksGames(games: readonly LoggedGame[], claim: Claim, faulty: boolean, { rules, gaps }: Reading): boolean {
  if (games.some((game) => gaps.has(game) && game.claims.length === 0)) return true;
  if (games.length >= rules.games) return false;
  if (games.length === 0 || games.some(({ number }, index) => (number ?? 0) > index + 1)) return true;
  const wins = (claim.score ?? []).reduce((sum, count) => sum + count, 0);
  return faulty && (rules.stated || (wins > games.length && wins <= rules.games));
}

function resultFaults(record: MatchRecord, names: Names, reading: Reading): Faults {
  const { found, doubts } = gameFaults(record, names, reading);
  const { played } = record;
  // One wrong game line is one breach: the match line may agree with the lines or with the marks.
  const byMarks = played.map(({ mark }) => Math.sign(reading.sign * (mark ?? 0)));
  const byLines = played.map(({ claims }, index) => (claims.length > 0 ? findSide(claims[0], names) : byMarks[index]));
  const gameIsWrong = found.length > 0;
  for (const claim of record.claims) {
    const excused = gameIsWrong && !matchFault(byMarks, claim, names, reading);
    const fault = excused ? null : matchFault(byLines, claim, names, reading);
    if (lacksGames(played, claim, fault !== null, reading)) {
      doubts.push([claim.line, "the match's result cannot be checked: the log does not show all of its games"]);
    } else if (fault) found.push(["match-result", claim.line, fault]);
  }
  return { found, doubts };
}

/** Judges the number of games and the result lines. Returns those that can be neither confirmed nor refuted. */
export function judgeResults(record: MatchRecord, reading: Reading, report: ReportFinding): Doubt[] {
  const { played } = record;
  const { games, stated } = reading.rules;
  const shown = played.filter((game) => game.trials.length > 0 && (game.claims.length > 0 || !game.leap));
  if (shown.length > games) {
    report("too-many-games", shown[games].line, `game ${games + 1} is played; expected at most ${games}`);
  }
  const named = new Set([...record.claims, ...played.flatMap(({ claims }) => claims)].map(({ team }) => team));
  const fromZero = resultFaults(record, ["0", "1"], reading);
  const fromOne = resultFaults(record, named.has("A") || named.has("B") ? ["A", "B"] : ["1", "2"], reading);
  // A whole match that names only team 1 may count from 0, if that explains all its lines.
  const explains = fromZero.found.length === 0 && fromZero.doubts.length <= fromOne.doubts.length;
  const mayCountFromZero = record.claims.length > 0 && named.has("1") && !named.has("2") && explains;
  const { found, doubts } = named.has("0") || (!stated && mayCountFromZero) ? fromZero : fromOne;
  // Read as the second team with its score first, "team 1 (3-0)" is also just what naming the wrong winner gives.
  const swapped = record.claims.find(({ team, score }) => team === "1" && score && score[0] > score[1]);
  if (swapped && found === fromZero.found && !named.has("0")) {
    doubts.push([swapped.line, "the second team won in the rows, so this is right only if the teams are 0 and 1"]);
  }
  for (const fault of found) report(...fault);
  return doubts;
}
