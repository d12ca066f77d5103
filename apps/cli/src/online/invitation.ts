import { makeQrCode } from "@arcade/play/common";
import { isLoopback } from "@arcade/protocol/internal";
import { drawKeyBar } from "../terminal/bars.js";
import { type Canvas, PAPER } from "../terminal/canvas.js";
import { THEME } from "../terminal/color.js";
import { wrap } from "../terminal/text.js";

/** The light margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;
/** By which of a cell's two modules are dark: the upper counts 1 and the lower 2. */
const HALF_BLOCKS = " ▀▄█";
const [BLACK, WHITE] = [0x000000, 0xffffff];
const TEXT_COLUMNS = { least: 20, most: 56 };

/** A whole screen with a room's link, as text and as a QR code. */
export class Invitation {
  private readonly modules: boolean[][];

  constructor(private readonly link: string) {
    this.modules = makeQrCode(link);
  }

  /** `people` says who is here, so that a friend's arrival shows. */
  draw(canvas: Canvas, people: string): void {
    const side = this.modules.length + 2 * QUIET_ZONE;
    const rows = Math.ceil(side / 2);
    const fits = rows < canvas.height && side + 3 + TEXT_COLUMNS.least <= canvas.width;
    const codeColumns = fits ? side + 2 : 0;
    const columns = Math.min(TEXT_COLUMNS.most, canvas.width - codeColumns - 1);
    const [x, y] = [(canvas.width - codeColumns - columns) >> 1, fits ? (canvas.height - 1 - rows) >> 1 : 0];
    if (fits) this.drawCode(canvas, x, y, side);
    const paragraphs = [
      fits ? "Scan the code with a phone, or send this link:" : "The QR code needs a larger window. Send this link:",
      this.link,
      `In the room: ${people}.`,
      isLoopback(new URL(this.link).hostname)
        ? "It works only on this machine. For friends, serve with --host 0.0.0.0, and join at an address that it prints."
        : "",
    ];
    let row = y + 2;
    for (const paragraph of paragraphs) {
      const fg = paragraph === this.link ? THEME.accent : THEME.text;
      for (const line of [...wrap(paragraph, columns), ""]) canvas.text(x + codeColumns, row++, line, { fg });
    }
    drawKeyBar(canvas, [["Any key", "back to the game"]]);
  }

  private drawCode(canvas: Canvas, left: number, top: number, side: number): void {
    const isDark = (x: number, y: number): boolean => this.modules[y - QUIET_ZONE]?.[x - QUIET_ZONE] ?? false;
    for (let y = 0; y < side; y += 2) {
      for (let x = 0; x < side; x++) {
        const block = HALF_BLOCKS[Number(isDark(x, y)) + 2 * Number(isDark(x, y + 1))];
        canvas.put(left + x, top + y / 2, block, BLACK, WHITE, PAPER);
      }
    }
  }
}
