import { COLUMNS, ROWS, type Screen } from "./screen.js";

/** A cell's size in pixels. It is twice as high as wide, so that half blocks are square. */
const [WIDTH, HEIGHT] = [8, 16];
const FONT = '13px "DejaVu Sans Mono", Menlo, Consolas, monospace';
const BASELINE = 12;

/** Blocks and lines are drawn as rectangles, since a font's leave seams. Each is x, y, width and height. */
const SHAPES: Readonly<Record<string, readonly (readonly [number, number, number, number])[]>> = {
  " ": [],
  "█": [[0, 0, 8, 16]],
  "▀": [[0, 0, 8, 8]],
  "▄": [[0, 8, 8, 8]],
  "─": [[0, 8, 8, 1]],
  "━": [[0, 7, 8, 3]],
  "╸": [[0, 7, 4, 3]],
  "│": [[4, 0, 1, 16]],
};
const SHADES: Readonly<Record<string, number>> = { "░": 0.25, "▒": 0.5, "▓": 0.75 };
/** The directions, across and down, in which a round corner's two arms leave its cell. */
const CORNERS: Readonly<Record<string, readonly [number, number]>> = {
  "╭": [1, 1],
  "╮": [-1, 1],
  "╰": [1, -1],
  "╯": [-1, -1],
};

const css = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

function drawChar(pen: CanvasRenderingContext2D, char: string, bold: boolean): void {
  if (char in SHAPES) {
    for (const rectangle of SHAPES[char]) pen.fillRect(...rectangle);
  } else if (char in SHADES) {
    pen.globalAlpha = SHADES[char];
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    pen.globalAlpha = 1;
  } else if (char in CORNERS) {
    const [across, down] = CORNERS[char];
    const [x, y] = [WIDTH / 2 + 0.5, HEIGHT / 2 + 0.5];
    pen.strokeStyle = pen.fillStyle;
    pen.beginPath();
    pen.moveTo(x, down > 0 ? HEIGHT : 0);
    pen.arcTo(x, y, x + across, y, 3);
    pen.lineTo(across > 0 ? WIDTH : 0, y);
    pen.stroke();
  } else {
    pen.font = bold ? `bold ${FONT}` : FONT;
    pen.fillText(char, 0, BASELINE);
  }
}

/** Draws a screen as a terminal would, on a new canvas. */
export function draw(screen: Screen, scale: number): CanvasRenderingContext2D {
  const size = { width: COLUMNS * WIDTH * scale, height: ROWS * HEIGHT * scale };
  const pen = Object.assign(document.createElement("canvas"), size).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("This browser has no 2D canvas.");
  screen.forEach((row, y) => {
    row.forEach(([char, foreground, background, bold], x) => {
      pen.setTransform(scale, 0, 0, scale, x * WIDTH * scale, y * HEIGHT * scale);
      pen.fillStyle = css(background);
      pen.fillRect(0, 0, WIDTH, HEIGHT);
      pen.fillStyle = css(foreground);
      drawChar(pen, char, bold);
    });
  });
  return pen;
}
