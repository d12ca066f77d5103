// The tracks of reinforcement-learning courses: a header, and a grid with start cells and goal cells.
import type { Point } from "../rules/nine-moves.js";
import { placeCars } from "../rules/starting-grid.js";
import { Cell, MAX_CARS } from "../rules/track.js";
import { type ProblemCode, TrackError } from "./problem.js";
import { ARROW, checkSides, listPreface, type Reading } from "./reading.js";
import { quote } from "./text.js";

/** Each format's header, in its last two lines, and its characters for wall, road, start and goal. */
const FORMATS: readonly { header: RegExp; characters: string }[] = [
  { header: /\n(?<height>\d+)(?:\s*[,;]\s*|\s+)(?<width>\d+)$/, characters: "#.SF" },
  { header: /^(?<width>\d+)\n(?<height>\d+)$/, characters: "X SG" },
  { header: /\ndim:\s*(?<height>\d+)\s+(?<width>\d+)$/i, characters: "x.sg" },
  { header: /\n-{3,}$/, characters: "@ sf" },
];

/** Lines of a title, comments and settings. */
const MAX_HEADER = 100;

const SURFACES: Readonly<Record<string, string>> = { o: "oil", P: "a pothole", i: "ice" };

/** The kind of cell for each of a format's characters. */
const KINDS = [Cell.Wall, Cell.Road, Cell.Road, Cell.Goal];

interface Row {
  readonly text: string;
  readonly line: number;
}

function refuse(code: ProblemCode, line: number, message: string, column = 1): never {
  throw new TrackError({ code, line, column, message });
}

/** Reads a course's track, or gives `undefined` if this is none. Throws a `TrackError` for its first fault. */
export function readCourse(lines: readonly string[]): Reading | undefined {
  const preface = listPreface(lines.slice(0, MAX_HEADER)).map((text, index) => ({
    text: text.trim(),
    line: index + 1,
  }));
  const above = preface.filter(({ text }) => text !== "");
  for (const [index, { text, line }] of above.entries()) {
    for (const { header, characters } of FORMATS) {
      const match = header.exec(`${above[index - 1]?.text ?? ""}\n${text}`);
      const rows = match ? listRows(lines, line, characters) : [];
      if (!isDrawnWith(rows, characters)) continue;
      if (!match?.groups) return readGrid(rows, characters, measureWidth(rows), readSlip(above.slice(0, index)));
      const [width, height] = [Number(match.groups.width), Number(match.groups.height)];
      const [drawnWidth, drawnHeight] = [
        rows.some((row) => fits(row, width)) ? width : rows[0].text.length,
        rows.length,
      ];
      // Wall below the header's last row is the same track whichever of the two is right.
      const isWall = (row: Row): boolean => row.text.trimEnd() === characters[0].repeat(drawnWidth);
      const hasHeight = drawnHeight >= height && rows.slice(height).every(isWall);
      if (drawnWidth === width && hasHeight) return readGrid(rows, characters, width);
      const sizes = `${height} rows of ${width} cells, and the grid has ${drawnHeight} rows of ${drawnWidth}`;
      refuse("wrong-size", line, `the header in line ${line} gives ${sizes}: make them agree`);
    }
  }
  return undefined;
}

/** The lines from an index on. Below an empty line, one that is no row begins the notes. */
function listRows(lines: readonly string[], from: number, characters: string): Row[] {
  const isRow = new RegExp(`^[${characters} ]+$`);
  const rows: Row[] = [];
  for (let index = from, isSetOff = false; index < lines.length; index++) {
    const text = lines[index];
    const isRoad = characters.includes(" ") && text.length === (rows[0]?.text ?? lines[index + 1])?.length;
    if (text.trim() === "" && !(isRoad && text !== "")) isSetOff = rows.length > 0;
    else if (isSetOff && !isRow.test(text)) break;
    else rows.push({ text, line: index + 1 });
  }
  return rows;
}

/** One of our own tracks may have a title or notes that read like a header, but what follows gives it away. */
function isDrawnWith(rows: readonly Row[], characters: string): boolean {
  const [wall, , start, goal] = characters;
  const isOurs = ({ text }: Row): boolean => ARROW.test(text) || text.trim().includes(wall === "#" ? " " : "#");
  // A note that touches the grid may hold any letter.
  const grid = rows.filter(({ text }, y) => y === 0 || text.trimEnd().length <= rows[0].text.length);
  const sample = [
    ...(grid.find(({ text }) => text.includes(start) || text.includes(goal))?.text ?? "").replaceAll(" ", ""),
  ];
  return sample.filter((cell) => characters.includes(cell)).length > sample.length / 2 && !grid.some(isOurs);
}

/** Stray spaces after a row do no harm. */
const fits = ({ text }: Row, width: number): boolean => text.length >= width && text.trimEnd().length <= width;

/** The width of a grid whose header gives none. */
function measureWidth(rows: readonly Row[]): number {
  const { text } = rows[0];
  return rows.every((row) => row.text.trimEnd().endsWith("@")) ? text.trimEnd().length : text.length;
}

/** Of the settings above `---`, the one that we follow. Those that would change the rules otherwise are refused. */
function readSlip(settings: readonly Row[]): number | undefined {
  let slip: number | undefined;
  for (const { text, line } of settings) {
    const [, name, word] = /^(errorProbability|useErrorIsWind|discount)\b[\s:=]*(\S*)/i.exec(text) ?? [];
    const value = word ? Number(word.replace(",", ".")) : Number.NaN;
    const setting = `line ${line} (${quote(text)})`;
    switch (name?.toLowerCase()) {
      case "errorprobability":
        if (!(value >= 0 && value <= 1)) refuse("bad-setting", line, `${setting} gives no chance: write 0 to 1`);
        slip = value;
        break;
      case "useerroriswind":
        if (value !== 0) refuse("special-surface", line, `${setting} asks for wind, which is not played: set it to 0`);
        break;
      case "discount":
        if (value !== 1) refuse("bad-setting", line, `${setting} discounts, and every move costs 1 here: set it to 1`);
    }
  }
  return slip;
}

function readGrid(rows: readonly Row[], characters: string, width: number, slip?: number): Reading {
  const [wall, road, start, goal] = [...characters].map(quote);
  const firstLine = rows[0].line;
  checkSides(width, rows.length, firstLine);
  const cells = new Uint8Array(width * rows.length);
  const starts: Point[] = [];
  for (const [y, row] of rows.entries()) {
    const { text, line } = row;
    for (let x = 0; x < Math.min(width, text.length); x++) {
      const kind = characters.indexOf(text[x]);
      if (kind < 0) {
        const surface = SURFACES[text[x]];
        const what = surface ? `a special surface (${surface}), which is not played` : "no cell of this format";
        const cure = `use ${wall} for wall, ${road} for road, ${start} for a start and ${goal} for a goal`;
        const message = `line ${line}, column ${x + 1}: ${quote(text[x])} is ${what}: ${cure}`;
        refuse(surface ? "special-surface" : "other-format", line, message, x + 1);
      }
      cells[y * width + x] = KINDS[kind];
      if (text[x] === characters[2]) starts.push({ x, y });
    }
    if (fits(row, width)) continue;
    const message = `line ${line} has ${text.length} characters, and the track is ${width} wide: make them agree`;
    refuse("ragged", line, message, Math.min(text.length, width) + 1);
  }
  const track = {
    ...placeCars({ width, height: rows.length, cells }, starts.slice(0, MAX_CARS)),
    ...(starts.length > MAX_CARS && { spareStarts: starts.slice(MAX_CARS) }),
    ...(slip !== undefined && { slip }),
  };
  const message = `the track from line ${firstLine} on has no start cell: put ${start} on the road`;
  const problems = starts.length > 0 ? [] : [{ code: "no-cars" as const, line: firstLine, column: 1, message }];
  return { track, firstLine, problems };
}
