import { count } from "@arcade/play/common";
import { describeSize } from "@arcade/play/race";
import { checkTrack, formatTrack } from "@arcade/racetrack";
import { formatCsv } from "../../../command/csv.js";
import { orRefusal, UsageError } from "../../../command/errors.js";
import { isFolder, listInputs } from "../../../command/many-files.js";
import { OutputFile } from "../../../command/output-file.js";
import { print, printJson } from "../../../command/print.js";
import type { Progress } from "../../../command/progress.js";
import { readWith, TrackCatalog } from "../setup/track-catalog.js";
import type { CommonOptions } from "./play.js";
import { withProgress } from "./with-progress.js";

/** What was found in a track, which `file` names as the user did. With an `error`, it could not be read. */
type Checked = ReturnType<typeof checkTrack> & { file: string; path: string; error?: string };

const COLUMNS = ["file", "valid", "width", "height", "cars", "errors", "warnings", "details"];

function checkOne(catalog: TrackCatalog, wanted: string, line: Progress): Checked {
  const { name, path, load } = catalog.find(wanted);
  const source = load ? formatTrack(load().track) : readWith(path, (bytes) => bytes);
  const file = load ? name : wanted;
  line.update(`Checking ${file}`);
  const found = checkTrack(source, {
    onProgress: ({ cells }) => line.update(`Checking ${file}: ${Math.floor(cells / 1e6)} million cells looked at`),
  });
  return { ...found, file, path };
}

/** `race check`: prints all of each track's errors and warnings. Only an error makes the answer no. */
export async function checkTracks(wanted: string[], flags: CommonOptions & { csv?: string }): Promise<void> {
  const catalog = new TrackCatalog(flags.dir);
  const csv = OutputFile.named("--csv", flags.csv);
  // A track's name means the track, even beside a folder that is called the same.
  const namesFolder = (word: string): boolean => isFolder(word) && !catalog.tracks().some(({ name }) => name === word);
  const alone = wanted.length === 1 && !namesFolder(wanted[0]);
  const files = wanted.flatMap((word) => (namesFolder(word) ? listInputs([word]) : [word]));
  const all = await withProgress((line) =>
    files.map((file): Checked => {
      const checked = orRefusal(() => checkOne(catalog, file, line));
      if (!(checked instanceof UsageError)) return checked;
      if (alone) throw checked;
      return { file, path: file, track: null, problems: [], error: checked.message };
    }),
  );
  csv?.write(formatCsv(COLUMNS, all.map(toRow)));
  const valid = all.filter(({ track }) => track).length;
  if (valid < all.length) process.exitCode = 1;
  if (flags.json)
    return printJson(alone ? toJson(all[0]) : { files: all.map((one) => ({ file: one.file, ...toJson(one) })) });
  for (const checked of all) printChecked(checked);
  if (!alone) print(`\nValid: ${valid} of ${count(all.length, "track")}.`);
}

function tally({ problems }: Checked): Record<"errors" | "warnings", number> {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  return { errors, warnings: problems.length - errors };
}

function printChecked(checked: Checked): void {
  const { file, path, track, problems, error } = checked;
  for (const { severity, code, message } of problems) print(`${path}: ${severity}: ${message} [${code}]`);
  const { errors, warnings } = tally(checked);
  if (error) print(`${file} is unreadable: ${error}`);
  else if (track) print(`${file} is valid: ${describeSize(track)}, ${count(warnings, "warning")}.`);
  else print(`${file} is not valid: ${count(errors, "error")}, ${count(warnings, "warning")}.`);
}

function toJson({ track, problems, error }: Checked): object {
  const cars = track?.cars.map(({ id }) => id) ?? [];
  return { valid: Boolean(track), width: track?.width ?? null, height: track?.height ?? null, cars, problems, error };
}

function toRow(checked: Checked): Record<string, unknown> {
  const { file, track, problems, error } = checked;
  const details = error ?? problems.map(({ code, message }) => `${message} [${code}]`).join("; ");
  const size = track && { width: track.width, height: track.height, cars: track.cars.length };
  return { file, valid: track ? "yes" : "no", ...size, ...(!error && tally(checked)), details };
}
