import { BOLD, type Canvas, COVERED, INVERSE, PAPER } from "./canvas.js";
import { colorCode } from "./color.js";

const UNKNOWN = -1;

/** A blank shows no foreground, so a change of it is not worth writing. */
const showsForeground = (canvas: Canvas, at: number): boolean =>
  canvas.chars[at] !== " " || (canvas.attributes[at] & INVERSE) !== 0;

function looksTheSame(shown: Canvas, next: Canvas, at: number): boolean {
  if (shown.chars[at] !== next.chars[at] || shown.attributes[at] !== next.attributes[at]) return false;
  if (next.colors === "none") return true;
  if (shown.backgrounds[at] !== next.backgrounds[at]) return false;
  return shown.foregrounds[at] === next.foregrounds[at] || !showsForeground(next, at);
}

/** The output that turns a screen showing one canvas into the next: only the cells that changed. */
export function paint(shown: Canvas | null, next: Canvas): string {
  const { width, colors, chars } = next;
  let output = "";
  let cursor = UNKNOWN;
  let [foreground, background, attributes] = [UNKNOWN, UNKNOWN, UNKNOWN];
  for (let at = 0; at < chars.length; at++) {
    if (chars[at] === COVERED || (shown && looksTheSame(shown, next, at))) continue;
    const column = at % width;
    if (at !== cursor || column === 0) output += `\x1b[${(at - column) / width + 1};${column + 1}H`;
    let codes = "";
    if (next.attributes[at] !== attributes) {
      attributes = next.attributes[at];
      codes = `;0${attributes & BOLD ? ";1" : ""}${attributes & INVERSE ? ";7" : ""}${attributes & PAPER ? ";30;107" : ""}`;
      foreground = background = UNKNOWN;
    }
    if (colors !== "none" && next.foregrounds[at] !== foreground && showsForeground(next, at)) {
      foreground = next.foregrounds[at];
      codes += `;38;${colorCode(foreground, colors)}`;
    }
    if (colors !== "none" && next.backgrounds[at] !== background) {
      background = next.backgrounds[at];
      codes += `;48;${colorCode(background, colors)}`;
    }
    output += codes ? `\x1b[${codes.slice(1)}m${chars[at]}` : chars[at];
    // After a wide character the cursor is placed anew, in case this terminal counts it otherwise.
    cursor = at + 1;
  }
  return output;
}
