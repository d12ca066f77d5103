import { drawKeyBar, drawTitleBar } from "./bars.js";
import { THEME } from "./color.js";
import type { Terminal } from "./terminal.js";

/** Shows sections of text that scroll, until the person goes back. */
export function showPage(
  terminal: Terminal,
  title: string,
  detail: string,
  sections: readonly { title: string; lines: readonly string[] }[],
): Promise<void> {
  const rows = sections.flatMap((section) => [
    { text: "", style: {} },
    { text: section.title, style: { fg: THEME.accent, bold: true } },
    ...section.lines.map((line) => ({ text: `  ${line}`, style: {} })),
  ]);
  let top = 0;
  let height = 0;
  const scroll = (by = 0): void => {
    top = Math.max(0, Math.min(top + by, rows.length - height));
  };
  return terminal.show(({ finish }) => ({
    draw(canvas) {
      height = canvas.height - 2;
      scroll();
      drawTitleBar(canvas, title, detail);
      for (const [row, { text, style }] of rows.slice(top, top + height).entries()) {
        canvas.text(2, row + 1, text, style, canvas.width - 4);
      }
      if (top > 0) canvas.put(canvas.width - 2, 1, "↑", THEME.dim);
      if (top + height < rows.length) canvas.put(canvas.width - 2, height, "↓", THEME.dim);
      drawKeyBar(canvas, [
        ["↑↓ Space", "scroll"],
        ["Esc", "back"],
      ]);
    },
    key({ name }) {
      if (["escape", "q", "enter"].includes(name)) finish();
      else scroll({ up: -1, down: 1, space: height }[name]);
    },
    mouse: ({ action }) => scroll(3 * (Number(action === "wheel-down") - Number(action === "wheel-up"))),
  }));
}
