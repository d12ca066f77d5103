import { type Finding, type Move, type Point, Race, type Track } from "@arcade/racetrack";
import { count } from "../common/words.js";
import type { SearchService } from "../race/search-service.js";
import { SearchTask } from "../race/search-task.js";

/** What `race check` says, and the cell that it is about, if there is one. */
export interface Remark extends Finding {
  readonly cell: Point | null;
}

/** Checks a drawing, and finds its best lap, off the thread that draws. */
export class Inspector {
  /** Those of the last check stay until the next has ended, so that they do not flicker. */
  remarks: readonly Remark[] = [];
  /** Where the first car starts and stops on its best lap alone, which a time trial is measured by. */
  lap: readonly Point[] = [];
  /** The best lap in words. */
  verdict = "";
  private readonly task = new SearchTask((error) => {
    this.verdict = `No best lap: ${error instanceof Error ? error.message : error}`;
    this.onChange();
  });

  constructor(
    private readonly searches: SearchService,
    private readonly onChange: () => void,
  ) {}

  /** Drops the lap, and the search for it, since the track has changed. */
  forget(): void {
    this.task.cancel();
    this.lap = [];
    this.verdict = "Best lap: …";
  }

  async inspect(track: Track): Promise<void> {
    this.forget();
    const findings = await this.task.run("check", (watch) => this.searches.check(track, watch));
    if (!findings) return;
    this.remarks = findings.map((finding) => {
      const isNowhere = finding.code === "no-cars" || finding.code === "no-finish";
      return { ...finding, cell: isNowhere ? null : { x: finding.column - 1, y: finding.line - 1 } };
    });
    if (findings.some(({ severity, code }) => severity === "error" || code === "no-finish")) {
      this.verdict = "No lap yet";
    } else {
      this.onChange();
      const solution = await this.task.run("lap", (watch) => this.searches.solve(track, { alone: true }, watch));
      if (!solution) return;
      const { car, route } = solution;
      this.lap = route ? listStops(track, route) : [];
      this.verdict = route ? `Best lap: ${count(route.length, "move")}` : `No lap for car ${car}`;
    }
    this.onChange();
  }
}

function listStops(track: Track, route: readonly Move[]): Point[] {
  const race = new Race({ ...track, cars: track.cars.slice(0, 1) }, { maxRounds: Infinity });
  return [track.cars[0], ...route.map((move) => race.play(move))];
}
