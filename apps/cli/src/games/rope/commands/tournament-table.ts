/** How the matches of two coaches ended, counted for `a`. */
export interface PairResult {
  readonly a: string;
  readonly b: string;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

/** The normal distribution holds 95% within so many standard deviations. */
const Z = 1.959964;
const TABLE_WIDTH = 79;
const LONGEST_NAME = 13;
const HEADINGS = ["coach", "against", "won", "lost", "drawn", "wins", "95% range"];
const NAME_COLUMNS = 2;

/** Wilson's 95% interval for a share, which stays sound at none and at all. */
export function wilsonInterval(wins: number, matches: number): [number, number] {
  const spread = Z * Math.sqrt((wins * (matches - wins)) / matches + Z ** 2 / 4);
  const [middle, scale] = [wins + Z ** 2 / 2, matches + Z ** 2];
  return [Math.max(0, (middle - spread) / scale), Math.min(1, (middle + spread) / scale)];
}

function reversed({ a, b, wins, losses, draws }: PairResult): PairResult {
  return { a: b, b: a, wins: losses, losses: wins, draws };
}

/** Each coach against all the others, most wins first. */
function rankPairs(pairs: readonly PairResult[]): PairResult[] {
  const totals = new Map<string, PairResult>();
  for (const { a, wins, losses, draws } of [...pairs, ...pairs.map(reversed)]) {
    const sum = totals.get(a) ?? { wins: 0, losses: 0, draws: 0 };
    totals.set(a, { a, b: "all", wins: sum.wins + wins, losses: sum.losses + losses, draws: sum.draws + draws });
  }
  return [...totals.values()].sort((one, other) => other.wins - one.wins);
}

/** A path's end tells it from the others. */
function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name;
}

function formatRow({ a, b, wins, losses, draws }: PairResult): { cells: string[]; share: number } {
  const matches = wins + losses + draws;
  const [share, [low, high]] = [wins / matches, wilsonInterval(wins, matches)];
  const percent = (part: number): string => (part * 100).toFixed(1);
  const figures = [wins, losses, draws, `${percent(share)}%`, `${percent(low)}-${percent(high)}`];
  return { cells: [shortened(a), shortened(b), ...figures.map(String)], share };
}

/** Every pair with its better coach first, and then the standings where there are more than two coaches. */
export function formatTournament(pairs: readonly PairResult[]): string {
  const standings = rankPairs(pairs);
  const rank = (name: string): number => standings.findIndex(({ a }) => a === name);
  const duels = pairs
    .map((pair) => (rank(pair.a) < rank(pair.b) ? pair : reversed(pair)))
    .sort((one, other) => rank(one.a) - rank(other.a) || rank(one.b) - rank(other.b));
  const blocks = (pairs.length > 1 ? [duels, standings] : [duels]).map((block) => block.map(formatRow));
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...blocks.flat().map(({ cells }) => cells[column].length)),
  );
  const align = (cells: readonly string[]): string =>
    cells.map((cell, at) => (at < NAME_COLUMNS ? cell.padEnd(widths[at]) : cell.padStart(widths[at]))).join(" ");
  const heading = align(HEADINGS);
  const barWidth = TABLE_WIDTH - heading.length - 1;
  const bar = (share: number): string => "█".repeat(Math.round(share * barWidth)).padEnd(barWidth, "░");
  const texts = blocks.map((rows) => rows.map(({ cells, share }) => `${align(cells)} ${bar(share)}`).join("\n"));
  return `${heading}\n${texts.join("\n\n")}`;
}
