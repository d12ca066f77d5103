import { count } from "@arcade/play/common";
import { describeSize } from "@arcade/play/race";
import { checkTrack, formatTrack } from "@arcade/racetrack";
import { print, printJson } from "../../../command/print.js";
import { readWith, TrackCatalog } from "../setup/track-catalog.js";
import type { CommonOptions } from "./play.js";
import { withProgress } from "./with-progress.js";

/** `race check`: prints all of a track's errors and warnings. Only an error makes the answer no. */
export async function reportOnTrack(wanted: string, { dir, json }: CommonOptions): Promise<void> {
  const { name, path, load } = new TrackCatalog(dir).find(wanted);
  const source = load ? formatTrack(load().track) : readWith(path, (bytes) => bytes);
  const { track, problems } = await withProgress((line) =>
    checkTrack(source, {
      onProgress: ({ cells }) => line.update(`Checking: ${Math.floor(cells / 1e6)} million cells looked at`),
    }),
  );
  if (!track) process.exitCode = 1;
  if (json) {
    const cars = track?.cars.map(({ id }) => id) ?? [];
    printJson({ valid: Boolean(track), width: track?.width ?? null, height: track?.height ?? null, cars, problems });
    return;
  }
  for (const { severity, code, message } of problems) print(`${path}: ${severity}: ${message} [${code}]`);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = count(problems.length - errors, "warning");
  const subject = load ? name : wanted;
  if (track) print(`${subject} is valid: ${describeSize(track)}, ${warnings}.`);
  else print(`${subject} is not valid: ${count(errors, "error")}, ${warnings}.`);
}
