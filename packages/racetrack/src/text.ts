import { TrackError } from "./problem.js";

/** A file's text, or its bytes in UTF-8, UTF-16, Latin-1 or Windows-1252. */
export type Source = string | Uint8Array;

/** The largest file that is read, in bytes: 16 MiB. */
export const MAX_FILE_BYTES = 16 * 2 ** 20;

/** Control characters but for tabs and line ends: no editor leaves them in text. */
const CONTROL = /[^\P{Cc}\t\r\n]/u;

/** Characters of a bad line that an error repeats. */
const QUOTE_LENGTH = 40;

/** Marks that take no room, and so cannot be seen or removed in an editor. A joiner inside an emoji stays. */
const INVISIBLE =
  /[\u00AD\u200B\u200C\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]|\u200D(?!\p{ExtPict})|(?<![\p{ExtPict}\p{EMod}]|\uFE0F)\u200D/gu;

/** CR CR LF is what Windows makes of a CRLF that is written in text mode. */
const LINE_END = /\r\r?\n|[\r\n\u0085\u2028\u2029]/;

/** DOS programs, and `copy` on Windows, end a file with it. */
const CTRL_Z = "\u001A";

const FENCE = /^ {0,3}(?:```|~~~)/;
const RICH_TEXT = /^(?:\{\\rtf|<!doctype html|<html|%PDF-)/i;

/** Without a byte-order mark UTF-16 still shows: most of these files is ASCII, whose high byte is zero. */
function utf16Of(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeros = [0, 0];
  for (let at = bytes.indexOf(0); at >= 0; at = bytes.indexOf(0, at + 1)) zeros[at % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) <= bytes.length / 4) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node may take a short cut that reads "€" and curly quotes as control characters.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** The lines of a file, whatever its encoding and line ends. Those outside a Markdown code block come out blank. */
export function linesOf(source: Source): string[] {
  if (typeof source !== "string" && !ArrayBuffer.isView(source)) {
    throw new TypeError("a file is read from its text, or from a Uint8Array of its bytes");
  }
  if (source.length > MAX_FILE_BYTES) {
    const message = "the file is over 16 MiB, the most that is read: check that it is the right one";
    throw new TrackError({ code: "too-large", line: 1, column: 1, message });
  }
  const text = (typeof source === "string" ? source : decode(source))
    .replace(INVISIBLE, "")
    .replace(/[^\P{Zs} ]/gu, " ");
  if (RICH_TEXT.test(text)) {
    const message = "line 1 begins a formatted document (RTF, HTML or PDF): save the file as plain text";
    throw new TrackError({ code: "rich-text", line: 1, column: 1, message });
  }
  const end = text.trimEnd().endsWith(CTRL_Z) ? text.lastIndexOf(CTRL_Z) : text.length;
  const lines = text.slice(0, end).split(LINE_END);
  const index = lines.findIndex((line) => CONTROL.test(line));
  if (index < 0) return unfenced(lines);
  const message = `line ${index + 1} holds binary data: save the file as plain text, in UTF-8`;
  throw new TrackError({ code: "binary", line: index + 1, column: lines[index].search(CONTROL) + 1, message });
}

/** Only a file with exactly one code block is cut down to it: of several, nobody knows which is meant. */
function unfenced(lines: string[]): string[] {
  const open = lines.findIndex((line) => FENCE.test(line));
  if (open < 0 || lines.filter((line) => FENCE.test(line)).length !== 2) return lines;
  const close = lines.findLastIndex((line) => FENCE.test(line));
  return lines.slice(0, close).fill("", 0, open + 1);
}

/** A line of a list, and where it starts. */
export interface Entry {
  /** As it was written, without the spaces round it. */
  readonly text: string;
  /** Without a spreadsheet's quotes and empty last columns, with single spaces and plain digits and signs. */
  readonly value: string;
  readonly line: number;
  readonly column: number;
}

/** The lines of a list that hold something. Excel's `sep=;` line does not. */
export function entriesOf(source: Source): Entry[] {
  const entries: Entry[] = [];
  for (const [index, text] of linesOf(source).entries()) {
    if (text === "" || (index === 0 && /^sep=.$/i.test(text))) continue;
    const value = text
      .replace(/[\uFF01-\uFF5E]/g, (fullWidth) => fullWidth.normalize("NFKC"))
      .replace(/["'\u2018\u2019\u201C-\u201E]/g, " ")
      .replace(/[\u2010-\u2014\u2212]/g, "-")
      .replace(/(?<![\s,;])[\s,;]+$/, "")
      .replace(/\s+/g, " ")
      .trim();
    if (value !== "") entries.push({ text: text.trim(), value, line: index + 1, column: text.search(/\S/) + 1 });
  }
  return entries;
}

/** A user's text, quoted and cut short for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}...` : text);
}
