import { TrackError } from "./problem.js";

/** A file's text, or its bytes in UTF-8, UTF-16 or Latin-1. */
export type Source = string | Uint8Array;

/** The largest file that is read, in bytes: 16 MiB. */
export const MAX_FILE_BYTES = 16 * 2 ** 20;

/** Control characters but for tabs and line ends: no editor leaves them in text. */
const CONTROL = /[^\P{Cc}\t\r\n]/u;

/** Characters of a bad line that an error repeats. */
const QUOTE_LENGTH = 40;

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}

/** The lines of a file, whatever its encoding and line ends. */
export function linesOf(source: Source): string[] {
  if (source.length > MAX_FILE_BYTES) {
    const message = "the file is over 16 MiB, the most that is read: check that it is the right one";
    throw new TrackError({ code: "too-large", line: 1, column: 1, message });
  }
  const text = typeof source === "string" ? source : decode(source);
  const lines = text
    .replace(/^\uFEFF/, "")
    .replaceAll("\u00A0", " ")
    .split(/\r\n|\r|\n/);
  const index = lines.findIndex((line) => CONTROL.test(line));
  if (index < 0) return lines;
  const message = `line ${index + 1} holds binary data: save the file as plain text`;
  throw new TrackError({ code: "binary", line: index + 1, column: lines[index].search(CONTROL) + 1, message });
}

/** A line of a list without the spaces round it, and where it starts. */
export interface Entry {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** The lines of a list that are not blank. */
export function entriesOf(source: Source): Entry[] {
  return linesOf(source).flatMap((text, index) => {
    const column = text.search(/\S/) + 1;
    return column === 0 ? [] : [{ text: text.trim(), line: index + 1, column }];
  });
}

/** A user's text, quoted and cut short for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}...` : text);
}
