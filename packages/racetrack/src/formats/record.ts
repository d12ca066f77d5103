import * as v from "valibot";
import { MOVES, type Move } from "../rules/nine-moves.js";
import { type Decision, Race, type Turn } from "../rules/race.js";
import { CELL_CHARACTERS, Cell, cellAt, drawRows, MAX_CARS, type Start, type Track } from "../rules/track.js";
import { MAX_SIDE } from "./reading.js";

/** A race as plain data, fit for JSON and for another thread. Any moment of it can be rebuilt. */
export interface RaceRecord {
  readonly version: 1;
  /** The grid's rows without the cars, and the cars in the order in which they move. */
  readonly track: { readonly rows: readonly string[]; readonly cars: readonly Start[] };
  /** `null` for no limit. */
  readonly maxRounds: number | null;
  /** Present for a race that goes on for the places. */
  readonly playOn?: boolean;
  /** What was given to `play`, turn by turn. */
  readonly moves: readonly (Move | Decision)[];
}

/** Thrown for a record that is damaged, or of a later version. */
export class RecordError extends Error {
  override readonly name = "RecordError";
}

function defineRecord(): v.GenericSchema<RaceRecord> {
  const whole = v.pipe(v.number(), v.integer());
  const row = v.pipe(
    v.string(),
    v.maxLength(MAX_SIDE),
    v.regex(/^(?:[ #><v^]+|[ #*]+)$/, "a row holds only spaces and #><v^, or * for a goal"),
  );
  const car = v.object({ id: v.pipe(v.string(), v.nonEmpty()), x: whole, y: whole });
  const move = v.picklist(MOVES);
  const decision = v.object({ move, status: v.picklist(["driving", "waiting", "no-route", "idle", "out"]) });
  return v.object({
    version: v.literal(1, ({ received }) => `only version 1 can be read, not ${received}`),
    track: v.object({
      rows: v.pipe(v.array(row), v.nonEmpty(), v.maxLength(MAX_SIDE)),
      cars: v.pipe(v.array(car), v.nonEmpty(), v.maxLength(MAX_CARS)),
    }),
    maxRounds: v.nullable(v.pipe(v.number(), v.minValue(1))),
    playOn: v.optional(v.boolean()),
    moves: v.array(v.lazy((entry) => (typeof entry === "object" ? decision : move))),
  });
}

function refuse(place: string | null, cause: string): never {
  throw new RecordError(`the race record is not valid${place ? ` at ${place}` : ""}: ${cause}`);
}

function rebuildTrack({ rows, cars }: RaceRecord["track"]): Track {
  const [width, height] = [rows[0].length, rows.length];
  const track = { width, height, cells: new Uint8Array(width * height), cars };
  for (const [y, row] of rows.entries()) {
    if (row.length !== width) refuse(`track.rows.${y}`, `it has ${row.length} cells, and the first row has ${width}`);
    for (let x = 0; x < width; x++) track.cells[y * width + x] = CELL_CHARACTERS.indexOf(row[x]);
  }
  for (const [index, { id, x, y }] of cars.entries()) {
    const first = cars.findIndex((other) => other.id === id || (other.x === x && other.y === y));
    if (first < index) refuse(`track.cars.${index}`, "another car has the same id or the same cell");
    if (cellAt(track, x, y) === Cell.Wall) refuse(`track.cars.${index}`, `(${x}, ${y}) is a wall or off the grid`);
  }
  return track;
}

/** What was given to `play` for a turn. */
export function recordTurn({ move, status }: Turn): Move | Decision {
  return status ? { move, status } : move;
}

/** The record of a race as it stands. Turns that were taken back are not in it. */
export function recordRace({ track, maxRounds, playOn, turns }: Race): RaceRecord {
  const rows = drawRows(track, []);
  return {
    version: 1,
    track: { rows, cars: track.cars.map(({ id, x, y }) => ({ id, x, y })) },
    maxRounds: maxRounds === Infinity ? null : maxRounds,
    ...(playOn && { playOn }),
    moves: turns.map(recordTurn),
  };
}

/** Rebuilds a race from its record, as it stood after `turns` turns (default: all). Throws a `RecordError`. */
export function replayRace(record: unknown, turns = Infinity): Race {
  if (!(turns >= 0)) throw new RangeError(`turns must be 0 or more, not ${turns}`);
  const parsed = v.safeParse(defineRecord(), record, { abortEarly: true });
  if (!parsed.success) refuse(v.getDotPath(parsed.issues[0]), parsed.issues[0].message);
  const { track, maxRounds, playOn, moves } = parsed.output;
  const race = new Race(rebuildTrack(track), { maxRounds: maxRounds ?? Infinity, playOn });
  for (const [index, move] of moves.slice(0, turns).entries()) {
    if (race.result) refuse(`moves.${index}`, "the race is over before this move");
    race.play(move);
  }
  return race;
}
