import type { Command } from "commander";
import { type TimeLimitFlag, timeLimitOption } from "../bots/time-limit.js";
import { csvOption, formatCsv } from "../command/csv.js";
import { OutputFile } from "../command/output-file.js";
import { print, printJson } from "../command/print.js";
import { wrap } from "../terminal/text.js";
import { Archive } from "./archive.js";
import { type Entrant, listEntrants } from "./entrants.js";
import { type Columns, describeFaults, type Entry, formatStandings, PAGE_WIDTH, type Ranked } from "./standings.js";

export interface TournamentFlags extends TimeLimitFlag {
  csv?: string;
  save?: string;
  json?: boolean;
}

/** How a tournament ended. */
export interface Report<Row extends Entry> {
  /** What was played, and how it is ranked. */
  readonly title: string;
  readonly standings: readonly Ranked<Row>[];
  readonly columns: Columns<Row>;
  /** What the JSON holds besides the standings. */
  readonly json: object;
  /** A table that follows the ranking. */
  readonly details?: string;
  /** Commands that open a saved game, by what they are for. */
  readonly hints?: Readonly<Record<string, string>>;
}

/** A game's part in a tournament. */
export interface Format<BuiltIn extends string, Row extends Entry> {
  readonly builtIns: readonly BuiltIn[];
  play(entrants: readonly Entrant<BuiltIn>[], archive: Archive | undefined): Promise<Report<Row>>;
}

/** Adds the flags that all tournaments have, but for `--json`. */
export function withTournamentOptions(command: Command, saved: string): Command {
  return command
    .addOption(timeLimitOption())
    .addOption(csvOption())
    .option("--save <folder>", `keep each game in this new folder, as ${saved}`);
}

/** Finds the entrants, has the game play them, and reports. A bot's fault is a row of the report, and no failure. */
export async function holdTournament<BuiltIn extends string, Row extends Entry>(
  words: readonly string[],
  flags: TournamentFlags,
  { builtIns, play }: Format<BuiltIn, Row>,
): Promise<void> {
  const csv = OutputFile.named("--csv", flags.csv);
  const entrants = listEntrants(words, builtIns);
  const { title, standings, columns, json, details, hints = {} } = await play(entrants, Archive.named(flags.save));
  if (flags.json) printJson({ ...json, standings });
  else {
    const saved = Object.entries(hints).map(([purpose, command]) => `${purpose}:\n  ${command}`);
    const ranking = [wrap(title, PAGE_WIDTH).join("\n"), formatStandings(standings, columns), details];
    print([...describeFaults(standings), ...ranking, saved.join("\n")].filter(Boolean).join("\n\n"));
  }
  // A spreadsheet's row is one line.
  const rows = standings.map((row: Entry) => ({ ...row, message: row.message?.replace(/\n\s*/g, " ") }));
  csv?.write(formatCsv(Object.keys(standings[0]), rows));
}
