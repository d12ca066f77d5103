import { resolve } from "node:path";
import { count } from "@arcade/play/common";
import { describeLoss, describeReview } from "@arcade/play/race";
import { awardMedal, type Review, Reviewer } from "@arcade/racetrack";
import { formatCsv } from "../../../command/csv.js";
import { orRefusal, UsageError } from "../../../command/errors.js";
import { listInputs } from "../../../command/many-files.js";
import { OutputFile } from "../../../command/output-file.js";
import { print, printJson } from "../../../command/print.js";
import { checkCar } from "../setup/drivers.js";
import { parseList } from "../setup/saved-list.js";
import { loadTrack, readWith, TrackCatalog } from "../setup/track-catalog.js";
import type { CommonOptions } from "./play.js";
import { withProgress } from "./with-progress.js";

export interface ReviewFlags extends CommonOptions {
  car?: string;
  alone?: boolean;
  csv?: string;
}

/** A file's review, or why it has none. */
type Run = { file: string } & ({ review: Review; goesOut?: boolean } | { review?: undefined; error: string });

const COLUMNS = ["file", "outcome", "moves", "best", "lost", "medal", "details"];

/** `race review`: what each move list does on a track, and where it loses time. */
export async function reviewFiles(wanted: string, paths: string[], flags: ReviewFlags): Promise<void> {
  const loaded = loadTrack(new TrackCatalog(flags.dir).find(wanted));
  const { car = loaded.track.cars[0].id, alone } = flags;
  checkCar(loaded, car);
  const csv = OutputFile.named("--csv", flags.csv);
  const files = listInputs(paths, (file) => resolve(file) !== resolve(loaded.path));
  const reviewer = new Reviewer(loaded.track, { car, alone });
  const runs = await withProgress((line) =>
    files.map((file, done): Run => {
      const onProgress = (): void => line.update(`Reviewing ${file}`, done / files.length);
      onProgress();
      const list = orRefusal(() => readWith(file, parseList));
      if (list instanceof UsageError) return { file, error: list.message };
      return { file, review: reviewer.review(list.moves, { onProgress }), goesOut: list.goesOut };
    }),
  );
  csv?.write(formatCsv(COLUMNS, runs.map(toRow)));
  const finished = runs.filter(({ review }) => review?.outcome === "finish").length;
  if (finished < runs.length) process.exitCode = 1;
  if (flags.json) return printJson({ runs: runs.map(toJson) });
  for (const run of runs) print([run.file, ...describe(run)].join("\n  "));
  if (runs.length > 1) print(`\n${finished} of ${runs.length} runs finish ${loaded.name} with car ${car}.`);
}

function describe(run: Run): string[] {
  if (!run.review) return [run.error];
  const { outcome, moves, losses } = run.review;
  const isOut = run.goesOut && outcome === "unfinished";
  const summary = isOut ? `Out after ${count(moves, "move")}: its bot failed.` : describeReview(run.review);
  return [summary, ...losses.map(describeLoss)];
}

function toJson(run: Run): object {
  if (!run.review) return { ...run, outcome: "unreadable", moves: null, best: null, losses: [] };
  const { outcome, moves, best, losses } = run.review;
  return {
    file: run.file,
    outcome,
    moves,
    best,
    losses: losses.map(({ move, cost, better }) => ({ move, cost, better })),
  };
}

function toRow(run: Run): Record<string, unknown> {
  const { outcome = "unreadable", moves, best } = run.review ?? {};
  const score = outcome === "finish" && moves && best ? { lost: moves - best, medal: awardMedal(moves, best) } : {};
  return { file: run.file, outcome, moves, best, ...score, details: describe(run).join(" ") };
}
