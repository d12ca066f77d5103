import { type Problem, TrackError } from "./problem.js";
import { linesOf, quote, type Source } from "./text.js";
import { CELL_CHARACTERS, type Start, type Track } from "./track.js";

const MAX_CARS = 9;

/** The longest side, in cells. */
const MAX_SIDE = 4096;

/** The lines of a file that draw the grid. */
interface Drawing {
  readonly rows: readonly string[];
  readonly width: number;
  /** The line of the file that holds row 0. */
  readonly firstLine: number;
}

const isBlank = (line: string): boolean => line.trim() === "";
const isWall = (line: string): boolean => /^#+ *$/.test(line);
const lengthOf = (line: string): number => (/[\uD800-\uDBFF]/.test(line) ? [...line].length : line.length);

/** Reads a track from a file's text or bytes. Throws a `TrackError` that lists all of its problems. */
export function parseTrack(source: Source): Track {
  const drawing = findDrawing(linesOf(source));
  const { rows, width, firstLine } = drawing;
  if (Math.max(width, rows.length) > MAX_SIDE) {
    const message = `the track is ${width} x ${rows.length}, and a side may be 4,096 at most: draw it smaller`;
    throw new TrackError({ code: "too-large", line: firstLine, column: 1, message });
  }
  const track = readCells(drawing);
  const [first, ...others] = [...rowProblems(drawing), ...carProblems(track.cars, firstLine)];
  if (first) throw new TrackError(first, ...others);
  return track;
}

/** Tells the grid from the title above it and the notes below. */
function findDrawing(lines: readonly string[]): Drawing {
  const top = findTop(lines);
  const width = isWall(lines[top]) ? lines[top].trimEnd().length : lengthOf(lines[top]);
  const rows: string[] = [];
  // A line of spaces as wide as the grid is a row of road; any other blank line ends the grid.
  for (const line of lines.slice(top)) {
    if (isBlank(line) && line.length !== width) break;
    const trimmed = line.trimEnd();
    rows.push(trimmed.endsWith("#") && lengthOf(trimmed) === width ? trimmed : line);
  }
  let firstLine = top + 1;
  for (; lines[firstLine - 2] === " ".repeat(width); firstLine--);
  return { rows: [...lines.slice(firstLine - 1, top), ...rows], width, firstLine };
}

/** The index of the grid's first line that is not blank. */
function findTop(lines: readonly string[]): number {
  const first = lines.findIndex((line) => !isBlank(line));
  if (first < 0) {
    const message = 'the file holds no track: draw one with "#" for walls, a letter for a car and ">" for the finish';
    throw new TrackError({ code: "empty", line: 1, column: 1, message });
  }
  const line = first + 1;
  if (/^\d+([ ,]\d+)?$/.test(lines[first].trim()) && lines.some((row) => /^(?=.*S)[#X.SFG ]+$/.test(row))) {
    const message = `line ${line} gives a size, as in the tracks of reinforcement-learning courses, whose format is not read: redraw it with "#" for walls, spaces for road, a letter for a car and ">" for the finish`;
    throw new TrackError({ code: "other-format", line, column: 1, message });
  }
  const wall = lines.findIndex(isWall);
  if (wall <= first || !lines[wall + 1]?.startsWith("#")) return first;
  const above = lines.slice(first, wall);
  const isRow = (text: string): boolean => /^[#\s]*$|^#.*# *$/.test(text) || lengthOf(text) === lines[wall].length;
  if (above.at(-1)?.trim() === "" && !above.every((text) => text !== "" && isRow(text))) {
    return /^#.*# *$/.test(lines[first]) && !isBlank(lines[first + 1]) ? first : wall;
  }
  if (above.some(isRow)) return first;
  const message = `line ${wall} (${quote(lines[wall - 1])}) touches the grid: put a blank line below a title`;
  throw new TrackError({ code: "title-touches-grid", line: wall, column: 1, message });
}

function readCells({ rows, width }: Drawing): Track {
  const cells = new Uint8Array(width * rows.length);
  const cars: Start[] = [];
  for (const [y, row] of rows.entries()) {
    let x = 0;
    for (const character of row) {
      const cell = CELL_CHARACTERS.indexOf(character);
      if (cell >= 0 && x < width) cells[y * width + x] = cell;
      else if (cell < 0 && character !== "\t") cars.push({ id: character, x, y });
      x++;
    }
  }
  return { width, height: rows.length, cells, cars };
}

function* rowProblems({ rows, width, firstLine }: Drawing): Generator<Problem> {
  const tabInFirstRow = rows[0].includes("\t");
  for (const [y, row] of rows.entries()) {
    const line = firstLine + y;
    const length = lengthOf(row);
    if (row.includes("\t")) {
      const column = lengthOf(row.slice(0, row.indexOf("\t"))) + 1;
      yield { code: "tab", line, column, message: `line ${line} has a tab in column ${column}: use spaces for road` };
    } else if (length !== width && !tabInFirstRow) {
      const cure = length < width ? 'pad it with "#" or spaces' : "make them equally long";
      const message = `line ${line} has ${length} characters, line ${firstLine} has ${width}: ${cure}`;
      yield { code: "ragged", line, column: Math.min(length, width) + 1, message };
    }
  }
}

function* carProblems(cars: readonly Start[], firstLine: number): Generator<Problem> {
  if (cars.length === 0) {
    const message = 'the track has no car: put a letter, such as "a", on the road';
    yield { code: "no-cars", line: firstLine, column: 1, message };
  } else if (cars.length > MAX_CARS) {
    const { id, x, y } = cars[MAX_CARS];
    const message = `the track has ${cars.length} cars and ${MAX_CARS} is the most (the tenth is ${quote(id)} on line ${firstLine + y}): remove some; any character but a space and # > < ^ v is a car`;
    yield { code: "too-many-cars", line: firstLine + y, column: x + 1, message };
  }
  // Past the limit the "cars" are usually stray text, whose every repeat is not worth a message.
  for (const car of cars.slice(0, MAX_CARS)) {
    const twin = cars.find(({ id }) => id === car.id);
    if (!twin || twin === car) continue;
    const line = firstLine + car.y;
    const message = `car ${quote(car.id)} on line ${line} is already on line ${firstLine + twin.y}: give each car its own character`;
    yield { code: "duplicate-car", line, column: car.x + 1, message };
  }
}
