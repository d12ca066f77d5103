import { drawKeyBar } from "./bars.js";
import { type Area, type Canvas, contains, type Style } from "./canvas.js";
import { THEME } from "./color.js";
import type { Terminal } from "./terminal.js";
import { textWidth, wrap } from "./text.js";
import type { Key, Mouse } from "./view.js";

export interface Choice<Value> {
  label: string;
  note?: string;
  value: Value;
}

/** A scrolling list with one row selected, by arrow, digit, wheel or click. */
export class ChoiceList<Value> {
  private area: Area = { x: 0, y: 0, width: 0, height: 0 };
  private top = 0;

  constructor(
    readonly choices: readonly Choice<Value>[],
    public index = 0,
  ) {}

  key({ name }: Key): void {
    if (name === "up" || name === "down") this.move(name === "up" ? -1 : 1);
    else if (/^[1-9]$/.test(name) && Number(name) <= this.choices.length) this.index = Number(name) - 1;
  }

  /** Returns whether a row was clicked. */
  mouse({ action, button, x, y }: Mouse): boolean {
    if (action === "wheel-up" || action === "wheel-down") this.move(action === "wheel-up" ? -1 : 1);
    const row = this.top + y - this.area.y;
    if (action !== "down" || button !== "left" || !contains(this.area, x, y) || row >= this.choices.length)
      return false;
    this.index = row;
    return true;
  }

  draw(canvas: Canvas, area: Area, focused = true): void {
    this.area = area;
    this.top = Math.max(0, Math.min(this.index - (area.height >> 1), this.choices.length - area.height));
    const labelWidth = Math.min(area.width - 5, Math.max(0, ...this.choices.map(({ label }) => textWidth(label))));
    this.choices.slice(this.top, this.top + area.height).forEach(({ label, note = "" }, row) => {
      const [y, number, selected] = [area.y + row, this.top + row + 1, this.top + row === this.index];
      const style = { fg: selected && focused ? THEME.accent : THEME.text, bold: selected };
      if (selected) canvas.fill({ ...area, y, height: 1 }, { bg: THEME.panel });
      canvas.text(area.x, y, selected ? "▸" : " ", style);
      canvas.text(area.x + 2, y, number <= 9 ? String(number) : " ", { fg: THEME.dim });
      canvas.text(area.x + 4, y, label, style, labelWidth);
      canvas.text(area.x + labelWidth + 6, y, note, { fg: THEME.dim }, area.width - labelWidth - 6);
    });
    const right = area.x + area.width - 1;
    if (this.top > 0) canvas.put(right, area.y, "↑", THEME.dim);
    if (this.top + area.height < this.choices.length) canvas.put(right, area.y + area.height - 1, "↓", THEME.dim);
  }

  private move(by: number): void {
    const count = Math.max(1, this.choices.length);
    this.index = (this.index + by + count) % count;
  }
}

/** Asks for a row of a list that `look` draws. Resolves to null when the person backs out. */
export function chooseFrom<Value>(
  terminal: Terminal,
  list: ChoiceList<Value>,
  look: { overlay?: boolean; draw(canvas: Canvas): void },
): Promise<Value | null> {
  return terminal.show<Value | null>(({ finish }) => ({
    overlay: look.overlay,
    draw(canvas) {
      look.draw(canvas);
      drawKeyBar(canvas, [
        ["↑↓", "choose"],
        ["Enter", "take it"],
        ["Esc", "back"],
      ]);
    },
    key(key) {
      if (key.name === "enter") finish(list.choices[list.index].value);
      else if (key.name === "escape" || key.name === "q") finish(null);
      else list.key(key);
    },
    mouse(mouse) {
      if (list.mouse(mouse)) finish(list.choices[list.index].value);
    },
  }));
}

/** Asks for one of some choices, in a box over the current view. Resolves to null when the person backs out. */
export function choose<Value>(
  terminal: Terminal,
  title: string,
  choices: readonly Choice<Value>[],
): Promise<Value | null> {
  const list = new ChoiceList(choices);
  const widest = (part: (choice: Choice<Value>) => string): number => Math.max(...choices.map(part).map(textWidth));
  const width = Math.max(textWidth(title) + 8, widest(({ label }) => label) + widest(({ note = "" }) => note) + 11);
  return chooseFrom(terminal, list, {
    overlay: true,
    draw(canvas) {
      const box = canvas.middle(width, Math.min(choices.length + 4, canvas.height - 2));
      canvas.box(box, title);
      list.draw(canvas, { x: box.x + 2, y: box.y + 2, width: box.width - 4, height: box.height - 4 });
    },
  });
}

/** A box in the middle of the screen, as large as its message needs. */
export function drawMessage(canvas: Canvas, title: string, message: string, frame?: Style): void {
  const lines = wrap(message, Math.min(70, canvas.width - 6));
  const box = canvas.middle(Math.max(textWidth(title) + 2, ...lines.map(textWidth)) + 6, lines.length + 4);
  canvas.box(box, title, frame);
  for (const [row, line] of lines.entries()) canvas.text(box.x + 3, box.y + 2 + row, line);
}

/** Shows a message in a box over the current view, until a key or a click. */
export function notify(terminal: Terminal, title: string, message: string): Promise<void> {
  return terminal.show(({ finish }) => ({
    overlay: true,
    draw(canvas) {
      drawMessage(canvas, title, message);
      drawKeyBar(canvas, [["Any key", "go on"]]);
    },
    key: () => finish(),
    mouse: ({ action }) => action === "down" && finish(),
  }));
}
