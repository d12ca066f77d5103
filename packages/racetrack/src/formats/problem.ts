/** Why a file was refused. */
export type ProblemCode =
  | "binary"
  | "not-utf8"
  | "rich-text"
  | "too-large"
  | "other-format"
  | "wrong-size"
  | "bad-setting"
  | "special-surface"
  | "empty"
  | "ragged"
  | "tab"
  | "title-touches-grid"
  | "no-cars"
  | "too-many-cars"
  | "duplicate-car"
  | "bad-move"
  | "bad-point"
  | "wrong-count"
  | "point-on-wall"
  | "point-off-grid"
  | "no-points";

/** A fault in a file. `line` and `column` count from 1; `message` gives the cause and the cure. */
export interface Problem {
  readonly code: ProblemCode;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** Thrown for a track, a move list or a points file that cannot be read. It tells of the first problem. */
export class TrackError extends Error implements Problem {
  override readonly name = "TrackError";
  readonly code: ProblemCode;
  readonly line: number;
  readonly column: number;
  /** Every problem found, this one first. */
  readonly problems: readonly Problem[];

  constructor(first: Problem, ...others: Problem[]) {
    super(first.message);
    this.code = first.code;
    this.line = first.line;
    this.column = first.column;
    this.problems = [first, ...others];
  }
}
