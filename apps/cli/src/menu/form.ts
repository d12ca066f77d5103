import type { ProfileKeeper } from "@arcade/play/profile";
import { type Area, type Canvas, contains } from "../terminal/canvas.js";
import { THEME } from "../terminal/color.js";
import { textWidth } from "../terminal/text.js";
import { TextField } from "../terminal/text-field.js";
import type { Key, Mouse } from "../terminal/view.js";
import type { ChoiceOption, MenuEntry, TextOption } from "./entry.js";

/** What a form remembers by. */
interface Memory {
  readonly keeper: ProfileKeeper;
  /** Begins the keys of its choices in the profile. */
  readonly prefix: string;
  readonly name?: TextField;
}

interface Row {
  label: string;
  /** What to remember, if anything. */
  choice(): string | undefined;
  args(): readonly string[];
  key(key: Key): void;
  draw(canvas: Canvas, x: number, y: number, columns: number, focused: boolean): void;
}

function recall(label: string, memory?: Memory): string | undefined {
  return memory?.keeper.profile.choices[memory.prefix + label];
}

function choiceRow({ label, choices }: ChoiceOption, memory?: Memory): Row {
  let index = Math.max(
    0,
    choices.findIndex((choice) => choice.label === recall(label, memory)),
  );
  return {
    label,
    choice: () => choices[index].label,
    args: () => choices[index].args,
    key({ name }) {
      if (name === "left") index = (index + choices.length - 1) % choices.length;
      else if (name === "right" || name === "space") index = (index + 1) % choices.length;
    },
    draw(canvas, x, y, columns, focused) {
      const arrows = { fg: focused ? THEME.accent : THEME.line };
      canvas.text(x, y, "‹", arrows);
      const end = canvas.text(
        canvas.text(x + 2, y, choices[index].label, { bold: focused }, columns - 4) + 1,
        y,
        "›",
        arrows,
      );
      const note = memory && choices[index].describe?.(memory.keeper.profile);
      if (note) canvas.text(end + 1, y, note, { fg: THEME.dim }, x + columns - end - 1);
    },
  };
}

function textRow({ label, placeholder, kept, args }: TextOption, memory?: Memory): Row {
  const field = kept === "name" && memory?.name ? memory.name : new TextField(kept && recall(label, memory));
  return {
    label,
    choice: () => (kept === "choice" ? field.value : undefined),
    args: () => (field.value.trim() ? args(field.value.trim()) : []),
    key: (key) => field.key(key),
    draw(canvas, x, y, columns, focused) {
      if (focused) field.draw(canvas, x + 2, y, columns - 2);
      else canvas.text(x + 2, y, field.value, {}, columns - 2);
      if (!field.value) canvas.text(x + (focused ? 3 : 2), y, placeholder, { fg: THEME.dim }, columns - 3);
    },
  };
}

/** One menu entry's options as the person has set them. */
export class Form<Entry extends Pick<MenuEntry, "command" | "options"> = MenuEntry> {
  /** The row being edited, or null while the keys belong to the list of games. */
  focus: number | null = null;
  private readonly rows: Row[];
  private area: Area = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    readonly entry: Entry,
    private readonly memory?: Memory,
  ) {
    this.rows = entry.options.map((option) =>
      "choices" in option ? choiceRow(option, memory) : textRow(option, memory),
    );
  }

  /** What the profile is to keep of the form. */
  get choices(): Record<string, string> {
    const pairs = this.rows.map(({ label, choice }) => [`${this.memory?.prefix}${label}`, choice()]);
    return Object.fromEntries(pairs.filter(([, choice]) => choice !== undefined));
  }

  get command(): string[] {
    return [...this.entry.command, ...this.rows.flatMap((row) => row.args())];
  }

  enter(): void {
    if (this.rows.length > 0) this.focus = 0;
  }

  key(key: Key): void {
    const { focus, rows } = this;
    if (focus === null) return;
    if (key.name === "escape" || key.name === "tab" || key.name === "shift-tab") this.focus = null;
    else if (key.name === "up") this.focus = (focus + rows.length - 1) % rows.length;
    else if (key.name === "down") this.focus = (focus + 1) % rows.length;
    else rows[focus].key(key);
  }

  /** A click on a row edits it, and steps a choice on. */
  mouse({ action, button, x, y }: Mouse): void {
    if (action !== "down" || !contains(this.area, x, y)) return;
    this.focus = y - this.area.y;
    this.key({ name: button === "right" ? "left" : "right", text: "" });
  }

  draw(canvas: Canvas, x: number, top: number, width: number): void {
    this.area = { x, y: top, width, height: this.rows.length };
    const indent = Math.max(0, ...this.rows.map(({ label }) => textWidth(label))) + 4;
    this.rows.forEach((row, index) => {
      const [y, focused] = [top + index, index === this.focus];
      if (focused) canvas.fill({ x, y, width, height: 1 }, { bg: THEME.panel });
      canvas.text(x, y, `${focused ? "▸" : " "} ${row.label}`, { fg: focused ? THEME.accent : THEME.dim });
      row.draw(canvas, x + indent, y, width - indent, focused);
    });
  }
}
