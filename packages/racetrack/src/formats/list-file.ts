import { type Header, pickColumns, plainValue, readHeader } from "./columns.js";
import { type ProblemCode, TrackError } from "./problem.js";
import { quote, readLines, type Source, UNDECODED } from "./text.js";

// What move lists and points files share: `#` lines anywhere, a title and a header at the top, and then the rows.

/** Lines of a title. More that cannot be read are no title, but a file of another kind. */
const MAX_TITLE_LINES = 8;

/** No title or header is longer. */
const MAX_TITLE_LENGTH = 1000;

/** `#` lines further down are not searched for a header, which is slow. */
const MAX_HEADER_LINE = 1000;

/** A line such as "=====" under a title. */
const UNDERLINE = /^[-=_*~]{3,}$/;

/** A line of a list that is not blank. */
export interface Row {
  /** As it was written. */
  readonly text: string;
  /** As `plainValue` gives it. */
  readonly value: string;
  readonly line: number;
}

/** How one kind of list is read. */
export interface ListFormat {
  readonly code: ProblemCode;
  /** What a row holds, such as "a move". */
  readonly noun: string;
  /** How to write one. */
  readonly cure: string;
  /** How a header names each column that is wanted. */
  readonly columns: readonly RegExp[];
  /** Takes in a row, or under a header its wanted `columns`. False if they cannot be read. */
  addRow(row: Row, columns?: string): boolean;
  /** Hears each line above the first row. True for one that is the format's own, and so no title. */
  readPreamble(row: Row): boolean;
  /** Whether a line that cannot be read was meant as a row. To take it for a title would drop that row unseen. */
  isMistyped(value: string, touchesRows: boolean): boolean;
}

/** The error for a row, at its first character. */
export function refuseRow({ text, line }: Row, code: ProblemCode, message: string): TrackError {
  return new TrackError({ code, line, column: text.search(/\S/) + 1, message });
}

function refuseUnreadable(row: Row, { code, noun, cure }: ListFormat, addition = ""): TrackError {
  const advice = row.text.includes(UNDECODED) ? `save the file as UTF-8, and ${cure}` : cure;
  return refuseRow(row, code, `line ${row.line} is not ${noun}: ${quote(row.text.trim())}; ${advice}${addition}`);
}

function* readRows(source: Source): Generator<Row> {
  let line = 0;
  for (const text of readLines(source)) {
    const value = plainValue(text);
    // Excel may begin with a line such as "sep=;".
    if (++line === 1 && /^sep=.$/i.test(text)) continue;
    if (value !== "") yield { text, value, line };
  }
}

const isComment = ({ value }: Row): boolean => value.startsWith("#");

/** Hands each row of a list to its format. Throws a `TrackError` at the first that cannot be read. */
export function readList(source: Source, format: ListFormat): void {
  const titles: Row[] = [];
  /** The first `#` line that looks like a track's row: a track is no empty list. */
  let trackRow: Row | undefined;
  let header: Header | undefined;
  const addWhole = (row: Row): boolean => format.addRow(row);
  const addColumns = (row: Row): boolean => header !== undefined && format.addRow(row, pickColumns(row.text, header));
  /** The way in which the first row could be read, which then holds for all. */
  let add: typeof addWhole | undefined;

  for (const row of readRows(source)) {
    if (add) {
      if (!isComment(row) && !add(row)) throw refuseUnreadable(row, format);
      continue;
    }
    const ways = header?.isCertain ? [addColumns, addWhole] : [addWhole, addColumns];
    add = isComment(row) ? undefined : ways.find((way) => way(row));
    if (add) {
      const mistyped = titles.find(({ value, line }) => format.isMistyped(value, line === row.line - 1));
      if (mistyped) throw refuseUnreadable(mistyped, format, ' (or, if it is a title, put "#" before it)');
    } else if (row.text.length > MAX_TITLE_LENGTH) {
      if (!isComment(row)) throw refuseUnreadable(row, format);
    } else if (!format.readPreamble(row) && !UNDERLINE.test(row.value)) {
      if (isComment(row) && (header?.isCertain || row.line > MAX_HEADER_LINE)) continue;
      const named = readHeader(row.text, format.columns);
      if (!named && header?.isCertain) throw refuseUnreadable(row, format);
      header = named ?? header;
      if (!named?.isCertain && !isComment(row)) titles.push(row);
      if (/^#.*#$/.test(row.text)) trackRow ??= row;
      if (titles.length > MAX_TITLE_LINES) break;
    }
  }
  const unread = titles.at(0) ?? trackRow;
  if (!add && unread) throw refuseUnreadable(unread, format);
}
