import { fit, textWidth } from "../../../terminal/text.js";
import { wilsonInterval } from "../../../tournament/intervals.js";
import { type Entry, PAGE_WIDTH } from "../../../tournament/standings.js";

type Tally = Readonly<Record<"wins" | "losses" | "draws", number>>;

/** How the matches of two coaches ended, counted for `a`. Both are as a command takes them. */
export type PairResult = Tally & { readonly a: string; readonly b: string };

const LONGEST_NAME = 13;
const HEADINGS = ["coach", "against", "won", "lost", "drawn", "wins", "95% range"];
const NAME_COLUMNS = 2;

/** A coach's matches in all these pairs. */
export function resultsOf(coach: string, pairs: readonly PairResult[]): Tally {
  const sum = { wins: 0, losses: 0, draws: 0 };
  for (const { a, b, wins, losses, draws } of pairs) {
    if (a !== coach && b !== coach) continue;
    sum.wins += a === coach ? wins : losses;
    sum.losses += a === coach ? losses : wins;
    sum.draws += draws;
  }
  return sum;
}

/** The share of wins, and its 95% interval. */
export function formatShare({ wins, losses, draws }: Tally): [string, string] {
  const matches = wins + losses + draws;
  const percent = (part: number): string => (part * 100).toFixed(1);
  return [`${percent(wins / matches)}%`, wilsonInterval(wins, matches).map(percent).join("-")];
}

/** Every pair, with the coach who ranks higher first. */
export function formatPairs(pairs: readonly PairResult[], standings: readonly Pick<Entry, "name" | "bot">[]): string {
  const rows = standings.flatMap((one, index) =>
    standings.slice(index + 1).map((other) => {
      const theirs = pairs.filter(({ a, b }) => a === other.bot || b === other.bot);
      const tally = resultsOf(one.bot, theirs);
      const { wins, losses, draws } = tally;
      const names = [one, other].map(({ name }) => fit(name, LONGEST_NAME));
      const cells = [...names, ...[wins, losses, draws].map(String), ...formatShare(tally)];
      return { cells, share: wins / (wins + losses + draws) };
    }),
  );
  const widths = HEADINGS.map((heading, at) =>
    Math.max(heading.length, ...rows.map(({ cells }) => textWidth(cells[at]))),
  );
  const pad = (cell: string, at: number): string => {
    const space = " ".repeat(widths[at] - textWidth(cell));
    return at < NAME_COLUMNS ? cell + space : space + cell;
  };
  const heading = HEADINGS.map(pad).join(" ");
  const barWidth = PAGE_WIDTH - heading.length - 1;
  const bar = (share: number): string => "█".repeat(Math.round(share * barWidth)).padEnd(barWidth, "░");
  return [heading, ...rows.map(({ cells, share }) => `${cells.map(pad).join(" ")} ${bar(share)}`)].join("\n");
}
