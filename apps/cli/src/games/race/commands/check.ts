import { count } from "@arcade/play/common";
import { checkTrack, type TrackReport } from "@arcade/racetrack";
import { print, printJson } from "../../../command/output.js";
import { Progress } from "../../../command/progress.js";
import { Library, readWith, sizeOf } from "../setup/track-catalog.js";

/** `race check`: prints all of a track's errors and warnings. Only an error makes the answer no. */
export function reportOnTrack(wanted: string, { dir, json }: { dir?: string; json?: boolean }): void {
  const { path } = new Library(dir).find(wanted);
  const { track, problems } = readWith(path, checkWithProgress);
  if (!track) process.exitCode = 1;
  if (json) {
    const cars = track?.cars.map(({ id }) => id) ?? [];
    printJson({ valid: Boolean(track), width: track?.width ?? null, height: track?.height ?? null, cars, problems });
    return;
  }
  for (const { severity, code, message } of problems) print(`${path}: ${severity}: ${message} [${code}]`);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = count(problems.length - errors, "warning");
  if (track) print(`${wanted} is valid: ${sizeOf(track)}, ${warnings}.`);
  else print(`${wanted} is not valid: ${count(errors, "error")}, ${warnings}.`);
}

function checkWithProgress(bytes: Uint8Array): TrackReport {
  const progress = new Progress();
  try {
    return checkTrack(bytes, {
      onProgress: ({ cells }) => progress.update(`Checking: ${Math.floor(cells / 1e6)} million cells looked at`),
    });
  } finally {
    progress.end();
  }
}
