import type { MenuEntry } from "../menu/entry.js";
import { THEME } from "../terminal/color.js";

const CUP = ["▄▄████████▄▄", "█ ████████ █", "▀▄████████▄▀", "   ▀████▀", "     ██", "   ▄████▄"];

export const RECORDS_ENTRY: MenuEntry = {
  title: "Records",
  about: "Your medals, your streak, the Rope's ladder and your best sizes. A file carries them to a browser.",
  drawPicture(canvas, { x, y, width }) {
    const left = x + ((width - CUP[0].length) >> 1);
    for (const [row, line] of CUP.entries()) canvas.text(left, y + 1 + row, line, { fg: THEME.accent });
  },
  command: ["records"],
  options: [
    { label: "Import from", placeholder: "no file", args: (path) => ["--import", path] },
    { label: "Export to", placeholder: "no file", args: (path) => ["--export", path] },
  ],
  keys: [],
};
