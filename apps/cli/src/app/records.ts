import { existsSync, statSync } from "node:fs";
import {
  describeRecords,
  formatProfile,
  listRecords,
  ProfileError,
  ProfileKeeper,
  type RecordsSection,
  toLocalDate,
} from "@arcade/play/profile";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Command } from "commander";
import { UsageError } from "../command/errors.js";
import { claimInput } from "../command/file-claims.js";
import { readWhole } from "../command/files.js";
import { jsonOption, withExamples } from "../command/options.js";
import { OutputFile } from "../command/output-file.js";
import { print, printJson } from "../command/print.js";
import { Progress } from "../command/progress.js";
import type { Shell } from "../command/shell.js";
import { ProfileFile } from "../profile/profile-file.js";
import { showPage } from "../terminal/page.js";
import { fit, textWidth } from "../terminal/text.js";

interface RecordsFlags {
  export?: string;
  import?: string;
  json?: boolean;
}

const MAX_IMPORT_MIB = 12;
const MAX_COLUMN_WIDTH = 32;

export function define(command: Command, shell: Shell): void {
  command
    .option("--export <file>", "write your profile to a file, for another machine or a browser")
    .option("--import <file>", "merge such a file into your profile, keeping the better of each")
    .addOption(jsonOption())
    .action((flags: RecordsFlags) => showRecords(flags, shell));
  withExamples(command, "arcade records", "arcade records --export mine.json", "arcade records --import mine.json");
}

async function showRecords(flags: RecordsFlags, shell: Shell): Promise<void> {
  const file = new ProfileFile();
  const keeper = new ProfileKeeper(file);
  await keeper.load();
  if (keeper.problem) throw new UsageError(`${keeper.problem} To begin anew, move it away.`);
  const output = OutputFile.named("--export", flags.export);
  if (output && existsSync(file.place)) claimInput("your profile", statSync(file.place, { bigint: true }));
  if (flags.import !== undefined) shell.tell(await importFile(flags.import, keeper));
  output?.write(formatProfile(keeper.profile));
  if (output) shell.tell(`Your records are in ${output.path}`);

  const today = toLocalDate(new Date());
  if (flags.json) return printJson(listRecords(keeper.profile, today));
  if (output || flags.import !== undefined) return;
  const sections = describeRecords(keeper.profile, today).map((section) => ({
    title: section.title,
    lines: formatSection(section),
  }));
  sections.push({ title: "Profile", lines: [file.place] });
  if (shell.inMenu) return shell.screen((terminal) => showPage(terminal, "Records", keeper.profile.name, sections));
  print(sections.map(({ title, lines }) => [title, ...lines].join("\n  ")).join("\n\n"));
}

async function importFile(path: string, keeper: ProfileKeeper): Promise<string> {
  const source = legacyHookDecode(readWhole(path, MAX_IMPORT_MIB));
  const { importProfile, SearchService } = await import("@arcade/play/race");
  const progress = new Progress();
  try {
    const outcome = await importProfile(keeper, source, new SearchService(), (done, total) =>
      progress.update("Replaying the runs", done / total),
    );
    if (keeper.problem) throw new UsageError(keeper.problem);
    return outcome;
  } catch (error) {
    if (!(error instanceof ProfileError)) throw error;
    throw new UsageError(`${path} ${error.message}; nothing was imported`, { cause: error });
  } finally {
    progress.end();
  }
}

function formatSection({ note, columns, rows }: RecordsSection): string[] {
  const table = rows.length > 0 ? [columns, ...rows].map((row) => row.map((cell) => fit(cell, MAX_COLUMN_WIDTH))) : [];
  const widths = columns.map((_, column) => Math.max(...table.map((row) => textWidth(row[column]))));
  const pad = (cell: string, column: number): string => cell + " ".repeat(widths[column] - textWidth(cell));
  return [note, ...table.map((row) => row.map(pad).join("   ").trimEnd())];
}
