import type { OnCells } from "../rules/flood.js";
import { CELL_CHARACTERS, Cell, GOAL_LEGEND, MAX_CARS, type Start, type Track } from "../rules/track.js";
import { readCourse } from "./course-file.js";
import { countCars, findForeignTerrain, PLAIN_CELLS, type Tally } from "./other-formats.js";
import { type Problem, TrackError } from "./problem.js";
import { ARROW, checkSides, listPreface, MAX_SIDE, type Reading } from "./reading.js";
import { quote, readLines, type Source, UNDECODED } from "./text.js";

/** Lines of a file, with its title and notes. */
const MAX_LINES = 16 * MAX_SIDE;

const REDRAW = 'redraw it with "#" for walls, spaces for road, a letter for a car and ">" for the finish';

/** What a reader sees as one character: a flag, or a character with its accents, skin tone and joined emoji. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{E0020}-\u{E007F}]|\u200D.){0,16}/gsu;

/** In a line without these, each UTF-16 unit is a character. */
const COMPOUND = /[\u{10000}-\u{10FFFF}]|\p{M}|\u200D/u;

/** A line of more UTF-16 units is too long for a row whatever they spell, since only its cars take more than one. */
const MAX_ROW_UNITS = 4 * MAX_SIDE;

/** The lines of a file that draw the grid. */
interface Drawing {
  readonly rows: readonly string[];
  readonly width: number;
  /** The line of the file that holds row 0. */
  readonly firstLine: number;
}

const isBlank = (line: string): boolean => line.trim() === "";
const isWall = (line: string): boolean => /^#+[ \t]*$/.test(line);
const splitCharacters = (line: string): ArrayLike<string> =>
  line.length <= MAX_ROW_UNITS && COMPOUND.test(line) ? (line.match(CHARACTER) ?? []) : line;
const countCharacters = (line: string): number => splitCharacters(line).length;

/** Reads a track from a file's text or bytes. Throws a `TrackError` that lists all of its problems. */
export function parseTrack(source: Source): Track {
  const { track, problems } = readTrack(source);
  const [first, ...others] = problems;
  if (first) throw new TrackError(first, ...others);
  return track;
}

/** Reads on past every fault that leaves a grid to look at. Throws a `TrackError` for the others. */
export function readTrack(source: Source, onCells?: OnCells): Reading {
  const lines: string[] = [];
  for (const line of readLines(source)) {
    onCells?.(line.length);
    if (lines.push(line) <= MAX_LINES) continue;
    const message = `the file goes on past line ${MAX_LINES}, and a track has 4,096 rows at most: check that it is the right one`;
    throw new TrackError({ code: "too-large", line: MAX_LINES + 1, column: 1, message });
  }
  const course = readCourse(lines);
  if (course) return course;
  const legend = listPreface(lines).findIndex((line, index) => line.trim() === GOAL_LEGEND && lines[index + 1]);
  lines.fill("", 0, legend + 1);
  const top = findTop(lines);
  const drawing = findDrawing(lines, top);
  const { rows, width, firstLine } = drawing;
  checkSides(width, rows.length, firstLine);
  const { track, tally } = readCells(drawing, legend < 0 ? PLAIN_CELLS : CELL_CHARACTERS, onCells);
  checkCharacters(drawing, tally);
  const problems = [
    ...titleProblems(lines, top),
    ...rowProblems(drawing),
    ...(track.cells.includes(Cell.Goal) ? arrowProblems(drawing) : []),
    ...carProblems(track.cars, countCars(tally), firstLine),
  ];
  return { track, firstLine, problems };
}

/** The widths that a line would fit: its own, and before that the one without stray spaces after a last wall. */
function listWidths(line: string): number[] {
  const trimmed = line.trimEnd();
  return trimmed !== line && trimmed.endsWith("#")
    ? [countCharacters(trimmed), countCharacters(line)]
    : [countCharacters(line)];
}

/** The rows from `top` on. A line of spaces as wide as the grid is a row of road; any other blank line ends the grid. */
function rowsFrom(lines: readonly string[], top: number, widths: readonly number[]): string[] {
  const end = lines.findIndex((line, index) => index > top && isBlank(line) && !widths.includes(line.length));
  return lines.slice(top, end < 0 ? undefined : end);
}

/** The width that most rows fit, so that the odd row is blamed even when it is the first. */
function commonWidth(rows: readonly string[]): number {
  const votes = new Map<number, number>();
  for (const width of rows.slice(0, MAX_SIDE).flatMap(listWidths)) votes.set(width, (votes.get(width) ?? 0) + 1);
  return [...votes].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

/** Tells the grid from the blank lines above it and the notes below. */
function findDrawing(lines: readonly string[], top: number): Drawing {
  const width = commonWidth(rowsFrom(lines, top, listWidths(lines[top])));
  const road = " ".repeat(width);
  let first = top;
  while (lines[first - 1] === road) first--;
  const rows = [...lines.slice(first, top), ...rowsFrom(lines, top, [width])].map((line) => {
    const trimmed = line.trimEnd();
    return trimmed.endsWith("#") && countCharacters(trimmed) === width ? trimmed : line;
  });
  return { rows, width, firstLine: first + 1 };
}

/** The index of the grid's first line that is not blank. */
function findTop(lines: readonly string[]): number {
  const first = lines.findIndex((line) => !isBlank(line));
  if (first < 0) {
    const message = 'the file holds no track: draw one with "#" for walls, a letter for a car and ">" for the finish';
    throw new TrackError({ code: "empty", line: 1, column: 1, message });
  }
  const wall = lines.findIndex(isWall);
  if (wall <= first || !lines[wall + 1]?.startsWith("#")) return first;
  const above = lines.slice(first, wall);
  const isRow = (text: string): boolean =>
    /^[#\s]*$|^#.*# *$/.test(text) || countCharacters(text) === lines[wall].length;
  if (above.at(-1)?.trim() === "" && !above.every((text) => text !== "" && isRow(text))) {
    return /^#.*# *$/.test(lines[first]) && !isBlank(lines[first + 1]) ? first : wall;
  }
  return above.some(isRow) ? first : wall;
}

function* titleProblems(lines: readonly string[], top: number): Generator<Problem> {
  if (top === 0 || isBlank(lines[top - 1])) return;
  const message = `line ${top} (${quote(lines[top - 1])}) touches the grid: put a blank line below a title`;
  yield { code: "title-touches-grid", line: top, column: 1, message };
}

/** Keeps one car more than is allowed and only counts the rest, of which a file of prose has millions. */
function readCells({ rows, width }: Drawing, kinds: string, onCells?: OnCells): { track: Track; tally: Tally } {
  const cells = new Uint8Array(width * rows.length);
  const cars: Start[] = [];
  const tally: Tally = new Map();
  for (const [y, row] of rows.entries()) {
    const characters = splitCharacters(row);
    onCells?.(width);
    // By runs of one character, of which a large track has few.
    for (let x = 0, end = 1; x < characters.length; x = end++) {
      const character = characters[x];
      while (end < characters.length && characters[end] === character) end++;
      if (character === "\t") continue;
      const cell = kinds.indexOf(character);
      const counted = cell === Cell.Goal ? CELL_CHARACTERS[Cell.FinishRight] : character;
      tally.set(counted, (tally.get(counted) ?? 0) + end - x);
      if (cell > 0) cells.fill(cell, y * width + x, y * width + Math.min(end, width));
      for (let at = x; cell < 0 && at < end && cars.length <= MAX_CARS; at++) {
        cars.push({ id: character.normalize(), x: at, y });
      }
    }
  }
  return { track: { width, height: rows.length, cells, cars }, tally };
}

/** Refuses a grid that is not drawn in our characters, whose other faults would only mislead. */
function checkCharacters({ rows, firstLine }: Drawing, tally: Tally): void {
  const terrain = findForeignTerrain(tally);
  const culprit = terrain ?? UNDECODED;
  const y = rows.findIndex((row) => row.includes(culprit));
  if (y < 0) return;
  const [line, column] = [firstLine + y, countCharacters(rows[y].slice(0, rows[y].indexOf(culprit))) + 1];
  if (culprit === UNDECODED) {
    const message = `line ${line}, column ${column}, has a character that is not UTF-8: save the file as UTF-8, or use a plain letter for each car`;
    throw new TrackError({ code: "not-utf8", line, column, message });
  }
  const message = `from line ${line} on, the file is drawn with ${quote(culprit)} (${tally.get(culprit)} times), as in another game's format, which is not read: ${REDRAW}`;
  throw new TrackError({ code: "other-format", line, column, message });
}

function* rowProblems({ rows, width, firstLine }: Drawing): Generator<Problem> {
  const model = rows.findIndex((row) => countCharacters(row) === width && !row.includes("\t"));
  for (const [y, row] of rows.entries()) {
    const line = firstLine + y;
    const length = countCharacters(row);
    if (row.includes("\t")) {
      const column = countCharacters(row.slice(0, row.indexOf("\t"))) + 1;
      yield { code: "tab", line, column, message: `line ${line} has a tab in column ${column}: use spaces for road` };
    } else if (length !== width && model >= 0) {
      const cure = length < width ? 'pad it with "#" or spaces' : "make them equally long";
      // An editor draws an emoji two columns wide, so a row that looks right there is one short.
      const note = /\p{Emoji_Presentation}|\uFE0F/u.test(row + rows[model]) ? " (an emoji counts as one)" : "";
      const message = `line ${line} has ${length} characters, line ${firstLine + model} has ${width}${note}: ${cure}`;
      yield { code: "ragged", line, column: Math.min(length, width) + 1, message };
    }
  }
}

function* arrowProblems({ rows, firstLine }: Drawing): Generator<Problem> {
  const y = rows.findIndex((row) => ARROW.test(row));
  if (y < 0) return;
  const message = `line ${firstLine + y} has a finish line, and the track has goal cells: keep one of the two`;
  yield { code: "other-format", line: firstLine + y, column: rows[y].search(ARROW) + 1, message };
}

function* carProblems(cars: readonly Start[], carCount: number, firstLine: number): Generator<Problem> {
  if (cars.length === 0) {
    const message = `the track from line ${firstLine} on has no car: put a letter, such as "a", on the road`;
    yield { code: "no-cars", line: firstLine, column: 1, message };
  } else if (cars.length > MAX_CARS) {
    const { id, x, y } = cars[MAX_CARS];
    const message = `the track has ${carCount} cars and ${MAX_CARS} is the most (the tenth is ${quote(id)} on line ${firstLine + y}): remove some; any character but a space and # > < ^ v is a car`;
    yield { code: "too-many-cars", line: firstLine + y, column: x + 1, message };
  }
  // Past the limit the "cars" are usually stray text, whose every repeat is not worth a message.
  for (const car of cars.slice(0, MAX_CARS)) {
    const twin = cars.find(({ id }) => id === car.id);
    if (!twin || twin === car) continue;
    const line = firstLine + car.y;
    const first = twin.y === car.y ? `in column ${twin.x + 1}` : `on line ${firstLine + twin.y}`;
    const message = `car ${quote(car.id)} on line ${line}, column ${car.x + 1}, is already ${first}: give each car its own character`;
    yield { code: "duplicate-car", line, column: car.x + 1, message };
  }
}
