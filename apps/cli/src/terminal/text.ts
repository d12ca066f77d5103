import stringWidth from "string-width";
import { printable } from "./printable.js";

/** One character as a person counts them, and the columns that it takes. */
export interface Glyph {
  char: string;
  width: number;
}

const segmenter = new Intl.Segmenter();

/** ASCII, Latin letters, common punctuation, arrows, lines and blocks: one column each, with no need to segment. */
const NARROW = /^[\x20-\x7e\xae-\u024f\xa1-\xac\u2010-\u2027\u2190-\u2199\u2500-\u25fc]*$/;

/** Terminals disagree on how wide an emoji is, which would shift the rest of the row. */
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;

/** Any text as glyphs that are safe to put on a screen. */
export function glyphs(text: string): Glyph[] {
  if (NARROW.test(text)) return Array.from(text, (char) => ({ char, width: 1 }));
  return Array.from(segmenter.segment(printable(text)), ({ segment }) =>
    EMOJI.test(segment) ? { char: "*", width: 1 } : { char: segment, width: Math.min(2, stringWidth(segment)) },
  ).filter(({ width }) => width > 0);
}

export function textWidth(text: string): number {
  return NARROW.test(text) ? text.length : glyphs(text).reduce((sum, { width }) => sum + width, 0);
}

/** The text, cut short with an ellipsis where it needs more than `columns`. */
export function fit(text: string, columns: number): string {
  if (textWidth(text) <= columns) return text;
  let kept = "";
  let room = columns - 1;
  for (const { char, width } of glyphs(text)) {
    room -= width;
    if (room < 0) break;
    kept += char;
  }
  return columns > 0 ? `${kept}…` : "";
}

/** Breaks text into lines of at most `columns`, between words where it can. */
export function wrap(text: string, columns: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const word of paragraph.split(" ").flatMap((word) => pieces(word, columns))) {
      const last = lines.length - 1;
      if (lines[last] === "") lines[last] = word;
      else if (textWidth(`${lines[last]} ${word}`) <= columns) lines[last] += ` ${word}`;
      else lines.push(word);
    }
    return lines;
  });
}

function pieces(word: string, columns: number): string[] {
  const cut = [""];
  let used = 0;
  for (const { char, width } of glyphs(word)) {
    if (used + width > columns) {
      cut.push("");
      used = 0;
    }
    cut[cut.length - 1] += char;
    used += width;
  }
  return cut;
}
