import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { TrackError } from "./problem.js";

/** A file's text, or its bytes: UTF-8, or UTF-16 with its byte-order mark. */
export type Source = string | Uint8Array;

/** The 16 Mi cells of the largest track, and room for its line ends, a title and notes. */
const MAX_CHARACTERS = 16.5 * 2 ** 20;

/** The largest file that is read, in bytes: the longest text, in UTF-16. */
export const MAX_FILE_BYTES = 2 * MAX_CHARACTERS;

/** What decoding puts in the place of bytes that are not UTF-8. */
export const UNDECODED = "\uFFFD";

/** Control characters but for tabs and line ends: no editor leaves them in text. */
const CONTROL = /[^\P{Cc}\t\r\n]/u;

/** A line without these needs no tidying, and most lines are such. */
const UNUSUAL = /[^ -~\t]/;

/** Characters of a bad line that an error repeats. */
const QUOTE_LENGTH = 40;

/** Marks that take no room, and so cannot be seen or removed in an editor. A joiner inside an emoji stays. */
const INVISIBLE =
  /[\u00AD\u200B\u200C\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]|\u200D(?!\p{ExtPict})|\u200D(?<!(?:[\p{ExtPict}\p{EMod}]|\uFE0F)\u200D)/gu;

/** Spaces of other widths, and those that do not break. */
const OTHER_SPACE = /[\u00A0\u1680\u2000-\u200A\u202F\u205F\u3000]/g;

/** A line and its end. CR CR LF is what Windows makes of a CRLF that is written in text mode. */
const LINE = /([^\r\n\u0085\u2028\u2029]*)(\r\r?\n|[\r\n\u0085\u2028\u2029]|$)/g;

/** DOS programs, and `copy` on Windows, end a file with it. */
const CTRL_Z = "\u001A";

const FENCE = /^\uFEFF? {0,3}(?:```|~~~)/gm;
const RICH_TEXT = /^\uFEFF?(?:\{\\rtf|<!doctype html|<html|%PDF-)/i;

function readText(source: Source): string {
  if (typeof source !== "string" && !ArrayBuffer.isView(source)) {
    throw new TypeError("a file is read from its text, or from a Uint8Array of its bytes");
  }
  const text = typeof source === "string" ? source : legacyHookDecode(source.subarray(0, MAX_FILE_BYTES));
  if (source.length > MAX_FILE_BYTES || text.length > MAX_CHARACTERS) {
    const message = "the file holds more than the 16 MiB of text of the largest track: check that it is the right one";
    throw new TrackError({ code: "too-large", line: 1, column: 1, message });
  }
  if (RICH_TEXT.test(text)) {
    const message = "line 1 begins a formatted document (RTF, HTML or PDF): save the file as plain text";
    throw new TrackError({ code: "rich-text", line: 1, column: 1, message });
  }
  return text.trimEnd().endsWith(CTRL_Z) ? text.slice(0, text.lastIndexOf(CTRL_Z)) : text;
}

/** Where a file's one Markdown code block opens and closes. Of several, nobody knows which is meant: all is read. */
function findBlock(text: string): { open: number; close: number } {
  const [first, second, third] = text.matchAll(FENCE);
  return second && !third ? { open: first.index, close: second.index } : { open: -1, close: Infinity };
}

/**
 * The lines of a file, one by one, so that a reader that stops at a bad one pays for no others.
 * Those above a Markdown code block come out blank.
 */
export function* readLines(source: Source): Generator<string> {
  const text = readText(source);
  const { open, close } = findBlock(text);
  let number = 0;
  for (const match of text.matchAll(LINE)) {
    if (match.index >= close) return;
    number++;
    yield match.index <= open ? "" : tidyLine(match[1], number);
    if (match[2] === "") return;
  }
}

function tidyLine(raw: string, line: number): string {
  if (!UNUSUAL.test(raw)) return raw;
  const text = raw.replace(INVISIBLE, "").replace(OTHER_SPACE, " ");
  const column = text.search(CONTROL) + 1;
  if (column === 0) return text;
  const message = `line ${line} holds binary data: save the file as plain text, in UTF-8`;
  throw new TrackError({ code: "binary", line, column, message });
}

/** A user's text, quoted and cut short for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}...` : text);
}
