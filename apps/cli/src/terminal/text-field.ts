import type { Canvas } from "./canvas.js";
import { textWidth } from "./text.js";
import type { Key } from "./view.js";

/** One line of text that a person edits. */
export class TextField {
  private chars: string[];
  private cursor: number;

  constructor(
    value = "",
    private readonly maxLength = 200,
  ) {
    this.chars = [...value];
    this.cursor = this.chars.length;
  }

  get value(): string {
    return this.chars.join("");
  }

  key({ name, text }: Key): void {
    if (text && this.chars.length < this.maxLength) this.chars.splice(this.cursor++, 0, text);
    else if (name === "backspace" && this.cursor > 0) this.chars.splice(--this.cursor, 1);
    else if (name === "delete") this.chars.splice(this.cursor, 1);
    else if (name === "left") this.cursor = Math.max(0, this.cursor - 1);
    else if (name === "right") this.cursor = Math.min(this.chars.length, this.cursor + 1);
    else if (name === "home" || name === "ctrl-a") this.cursor = 0;
    else if (name === "end" || name === "ctrl-e") this.cursor = this.chars.length;
    else if (name === "ctrl-u") [this.chars, this.cursor] = [[], 0];
  }

  /** Draws the text and its cursor, scrolled so that the cursor stays within `columns`. */
  draw(canvas: Canvas, x: number, y: number, columns: number): void {
    const part = (from: number, to?: number): string => this.chars.slice(from, to).join("");
    let first = Math.max(0, this.cursor - columns);
    while (first < this.cursor && textWidth(part(first, this.cursor)) >= columns) first++;
    const cursorAt = canvas.text(x, y, part(first, this.cursor));
    const after = canvas.text(cursorAt, y, this.chars[this.cursor] ?? " ", { inverse: true });
    canvas.text(after, y, part(this.cursor + 1), {}, x + columns - after);
  }
}
