import { type Color, type ColorDepth, THEME } from "./color.js";
import { fit, glyphs, textWidth } from "./text.js";

/** Without `fg` the text colour is used; without `bg` the cell keeps the background that it has. */
export interface Style {
  fg?: Color;
  bg?: Color;
  bold?: boolean;
  inverse?: boolean;
}

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const BOLD = 1;
export const INVERSE = 2;
/** Black on white even where colours are off, for what a camera has to read. */
export const PAPER = 4;

/** What stands in the cell that the right half of a wide character covers. */
export const COVERED = "";

export function contains(area: Area, x: number, y: number): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** One frame of the screen as a grid of cells. Whatever is drawn off its edges is left out. */
export class Canvas {
  readonly chars: string[];
  readonly foregrounds: Int32Array;
  readonly backgrounds: Int32Array;
  readonly attributes: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    /** With "none", colours do not show: a view must then tell things apart by their characters. */
    readonly colors: ColorDepth,
  ) {
    this.chars = new Array<string>(width * height);
    this.foregrounds = new Int32Array(width * height);
    this.backgrounds = new Int32Array(width * height);
    this.attributes = new Uint8Array(width * height);
    this.clear();
  }

  clear(): void {
    this.chars.fill(" ");
    this.foregrounds.fill(THEME.text);
    this.backgrounds.fill(THEME.background);
    this.attributes.fill(0);
  }

  /** Sets one cell to one narrow character of our own. Users' text goes through `text`. */
  put(x: number, y: number, char: string, fg: Color = THEME.text, bg?: Color, attributes = 0): void {
    if (!(x >= 0 && x < this.width && y >= 0 && y < this.height)) return;
    const at = y * this.width + x;
    // Half of a wide character cannot be shown.
    if (this.chars[at] === COVERED) this.chars[at - 1] = " ";
    else if (this.chars[at + 1] === COVERED) this.chars[at + 1] = " ";
    this.chars[at] = char;
    this.foregrounds[at] = fg;
    if (bg !== undefined) this.backgrounds[at] = bg;
    this.attributes[at] = attributes;
  }

  /** Draws anybody's text on one row, within `columns` if given. Returns the column after it. */
  text(x: number, y: number, text: string, style: Style = {}, columns = Number.POSITIVE_INFINITY): number {
    const attributes = packAttributes(style);
    let column = x;
    for (const { char, width } of glyphs(fit(text, columns))) {
      if (column >= 0 && column + width <= this.width) {
        this.put(column, y, char, style.fg, style.bg, attributes);
        if (width === 2) this.put(column + 1, y, COVERED, style.fg, style.bg, attributes);
      }
      column += width;
    }
    return column;
  }

  /** Draws text in the middle of a row of the canvas, or of the given columns. */
  centered(y: number, text: string, style: Style = {}, x = 0, columns = this.width): void {
    this.text(x + Math.max(0, (columns - textWidth(text)) >> 1), y, text, style, columns);
  }

  fill(area: Area, style: Style, char = " "): void {
    const attributes = packAttributes(style);
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) this.put(x, y, char, style.fg, style.bg, attributes);
    }
  }

  /** Clears an area and draws a frame on its outermost cells. */
  box(area: Area, title = "", style: Style = { fg: THEME.line, bg: THEME.background }): void {
    const { x, y, width, height } = area;
    const bar = "─".repeat(Math.max(0, width - 2));
    this.fill(area, style);
    this.fill({ ...area, width: 1 }, style, "│");
    this.fill({ ...area, x: x + width - 1, width: 1 }, style, "│");
    this.text(x, y, `╭${bar}╮`, style);
    this.text(x, y + height - 1, `╰${bar}╯`, style);
    if (title) this.text(x + 2, y, ` ${title} `, { fg: THEME.accent, bold: true }, width - 4);
  }

  /** An area of this size, or as much of it as fits, in the middle of the canvas. */
  middle(wantedWidth: number, wantedHeight: number): Area {
    const width = Math.min(wantedWidth, this.width);
    const height = Math.min(wantedHeight, this.height);
    return { x: (this.width - width) >> 1, y: (this.height - height) >> 1, width, height };
  }
}

function packAttributes({ bold, inverse }: Style): number {
  return (bold ? BOLD : 0) | (inverse ? INVERSE : 0);
}
