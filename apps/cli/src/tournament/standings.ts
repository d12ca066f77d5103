import { count } from "@arcade/play/common";
import { fit, textWidth, wrap } from "../terminal/text.js";

export const PAGE_WIDTH = 79;
const GAP = "  ";
/** Lines of a fault's message that the report shows: the cause, and the end of the log. */
const LOG_LINES = 3;

/** What every game's standings hold. `bot` is what a command takes for the entrant, and `message` its first fault. */
export interface Entry {
  readonly name: string;
  readonly bot: string;
  readonly faults: number;
  readonly message: string | null;
}

export type Ranked<Row> = Row & { readonly rank: number };

/** A table's columns of figures, by their headings. */
export type Columns<Row> = Readonly<Record<string, (row: Row) => string | number>>;

/** Best first. Equals share a rank, and keep their order. */
export function rank<Row extends Entry>(rows: readonly Row[], compare: (a: Row, b: Row) => number): Ranked<Row>[] {
  const sorted = rows.toSorted(compare);
  return sorted.map((row) => ({ rank: sorted.findIndex((other) => compare(other, row) === 0) + 1, ...row }));
}

/** An entry's faults, from each of its games' messages. */
export function tallyFaults(messages: readonly (string | null)[]): Pick<Entry, "faults" | "message"> {
  const faults = messages.filter((message) => message !== null);
  return { faults: faults.length, message: faults[0] ?? null };
}

/** The names give way to the figures, where the page is too narrow for both. */
export function formatStandings<Row extends Entry>(rows: readonly Ranked<Row>[], columns: Columns<Row>): string {
  const all: Columns<Ranked<Row>> = { rank: (row) => row.rank, ...columns, faults: (row) => row.faults || "-" };
  const [ranks, ...figures] = Object.entries(all).map(([heading, read]) => {
    const cells = [heading, ...rows.map((row) => String(read(row)))];
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => cell.padStart(width));
  });
  const room = PAGE_WIDTH - [ranks, ...figures].reduce((sum, [heading]) => sum + heading.length + GAP.length, 0);
  const names = ["name", ...rows.map(({ name }) => fit(name, room))];
  const width = Math.max(...names.map(textWidth));
  const padded = names.map((name) => name + " ".repeat(width - textWidth(name)));
  return padded.map((name, line) => [ranks[line], name, ...figures.map((cells) => cells[line])].join(GAP)).join("\n");
}

/** The first fault of each entrant that had one. */
export function describeFaults(rows: readonly Entry[]): string[] {
  return rows.flatMap(({ name, faults, message }) => {
    if (message === null) return [];
    const [cause, ...rest] = message.split("\n");
    const log = rest.filter((line) => line.startsWith(GAP)).slice(-LOG_LINES);
    const heading = `${name} failed in ${count(faults, "game")}${faults > 1 ? ", first" : ""}:`;
    const lines = [...wrap(cause, PAGE_WIDTH - 2), ...log.map((line) => fit(`| ${line.slice(2)}`, PAGE_WIDTH - 2))];
    return [...wrap(heading, PAGE_WIDTH), ...lines.map((line) => GAP + line)].join("\n");
  });
}
