import { type OnCells, squeeze } from "../rules/flood.js";
import { LEAST_LAP_SHARE, measureLap } from "../rules/lap.js";
import type { Point } from "../rules/nine-moves.js";
import { ARROW_X, ARROW_Y, Cell, cellAt, isFinish, type Track } from "../rules/track.js";
import { findFinish, NEIGHBOURS, winningWalks } from "../rules/walks.js";
import { type Problem, type ProblemCode, TrackError } from "./problem.js";
import type { Reading } from "./reading.js";
import { quote, type Source } from "./text.js";
import { readTrack } from "./track-file.js";

/** Why a track that can be raced is probably not what its author meant. */
export type WarningCode =
  "no-finish" | "unreachable-finish" | "no-lap" | "diagonal-line" | "line-gap" | "mixed-arrows" | "car-named-x";

/** An error, for which `parseTrack` refuses a file, or a warning. */
export interface Finding extends Omit<Problem, "code"> {
  readonly severity: "error" | "warning";
  readonly code: ProblemCode | WarningCode;
}

/** What `checkTrack` found. */
export interface TrackReport {
  /** The track, unless there is an error. */
  readonly track: Track | null;
  /** The errors, then the warnings. */
  readonly problems: readonly Finding[];
}

/** The settings of `checkTrack`. */
export interface CheckOptions {
  /** Called often, with the number of cells looked at so far. A check looks at a cell a few times at most. */
  readonly onProgress?: (progress: { readonly cells: number }) => void;
}

/** A warning about a cell. Its message goes on from "line 3, column 7: ". */
interface Warning extends Point {
  readonly code: WarningCode;
  readonly message: string;
}

const LINE_FAULTS = {
  "mixed-arrows": "the finish line mixes arrows, so a car can cheat it: make them all point one way",
  "diagonal-line": "the finish line is diagonal, so a car can cheat it: draw it straight, square to its arrows",
  "line-gap": "the finish line has a gap here, so a car can cheat it: draw it from wall to wall",
} as const;

/** All that is wrong or suspect in a track file, in one go. It throws for no file, however bad. */
export function checkTrack(source: Source, { onProgress }: CheckOptions = {}): TrackReport {
  let cells = 0;
  const onCells: OnCells = (more) => {
    cells += more;
    onProgress?.({ cells });
  };
  let reading: Reading;
  try {
    reading = readTrack(source, onCells);
  } catch (error) {
    if (error instanceof TrackError) return { track: null, problems: error.problems.map(asError) };
    throw error;
  }
  const { track, firstLine, problems } = reading;
  // Where rows are out of line, or stray text passes for cars, the shape is not yet the one that is meant.
  const hasShape = !problems.some(({ code }) => code === "ragged" || code === "tab" || code === "too-many-cars");
  const warnings = [...findWarnings(track, hasShape, onCells)].map(({ code, x, y, message }): Finding => {
    const [line, column] = [firstLine + y, x + 1];
    return { severity: "warning", code, line, column, message: `line ${line}, column ${column}: ${message}` };
  });
  return { track: problems.length === 0 ? track : null, problems: [...problems.map(asError), ...warnings] };
}

function asError(problem: Problem): Finding {
  return { severity: "error", ...problem };
}

function* findWarnings(track: Track, hasShape: boolean, onCells: OnCells): Generator<Warning> {
  if (findFinish(track.cells) < 0) {
    const message = "the track has no finish line: draw one across the road with > < ^ or v, or mark a course's goal";
    yield { code: "no-finish", x: 0, y: 0, message };
  } else if (hasShape) {
    yield* raceWarnings(track, onCells);
  }
  const car = track.cars.find(({ id }) => id === "X");
  if (car) yield { ...car, code: "car-named-x", message: 'car "X" looks like a crash: give it another character' };
}

function* raceWarnings(track: Track, onCells: OnCells): Generator<Warning> {
  const { length: lap, starts } = measureLap(track, onCells);
  // Only on a circuit does it matter how long a walk is.
  const { grid, cars } = lap === undefined ? squeeze(track, starts) : { grid: track, cars: starts };
  const walks = winningWalks(grid, cars, onCells);
  // A line that nobody can win on cannot be cheated either.
  const canBeWon = walks.length === 0 || walks.some(Number.isFinite);
  const hasGoal = track.cells.includes(Cell.Goal);
  if (canBeWon && !hasGoal) yield* lineWarnings(track);
  for (const [index, { id, x, y }] of track.cars.entries()) {
    if (!Number.isFinite(walks[index])) {
      const cure = hasGoal ? "a goal cell" : "the back of the line, or turn its arrows round";
      const message = `car ${quote(id)} cannot reach the finish: open a road to ${cure}`;
      yield { code: "unreachable-finish", x, y, message };
    } else if (lap !== undefined && walks[index] < lap * LEAST_LAP_SHARE) {
      const message = `car ${quote(id)} can win without a lap (${walks[index]} of its ${lap} cells): mend the line, and close any short cut`;
      yield { code: "no-lap", x, y, message };
    }
  }
}

/** The first place of each kind of fault in the finish line. */
function lineWarnings(track: Track): Iterable<Warning> {
  const found = new Map<WarningCode, Warning>();
  const note = (code: keyof typeof LINE_FAULTS, x: number, y: number): void => {
    if (!found.has(code)) found.set(code, { code, x, y, message: LINE_FAULTS[code] });
  };
  const { cells, width } = track;
  for (let at = findFinish(cells); at >= 0; at = findFinish(cells, at + 1)) {
    const arrow = cells[at];
    const x = at % width;
    const y = (at - x) / width;
    for (const step of NEIGHBOURS) {
      const next = cellAt(track, x + step.x, y + step.y);
      if (next === arrow || next === Cell.Wall) continue;
      const [nextX, nextY, dx, dy] = [x + step.x, y + step.y, ARROW_X[arrow], ARROW_Y[arrow]];
      if (isFinish(next)) note("mixed-arrows", nextX, nextY);
      // Road beside an arrow lets a car off the line sideways, which does not count against it.
      if (next !== Cell.Road || step.x * dx + step.y * dy !== 0) continue;
      const goesOn = [-1, 1].some((way) => isFinish(cellAt(track, nextX + way * dx, nextY + way * dy)));
      note(goesOn ? "diagonal-line" : "line-gap", nextX, nextY);
    }
  }
  return found.values();
}
