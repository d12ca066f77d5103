import { type ProfileKeeper, rememberChoices, rememberName } from "@arcade/play/profile";
import { drawHints, drawKeyBar, type KeyHint } from "../terminal/bars.js";
import type { Area, Canvas } from "../terminal/canvas.js";
import { mix, THEME } from "../terminal/color.js";
import { ChoiceList } from "../terminal/dialogs.js";
import type { Terminal } from "../terminal/terminal.js";
import { wrap } from "../terminal/text.js";
import { TextField } from "../terminal/text-field.js";
import { type MenuEntry, PICTURE } from "./entry.js";
import { Form } from "./form.js";

const LOGO = ["▄▀▄ █▀▄ ▄▀ ▄▀▄ █▀▄ █▀▀", "█▀█ █▀▄ █  █▀█ █ █ █▀ ", "▀ ▀ ▀ ▀  ▀ ▀ ▀ ▀▀  ▀▀▀"];
const LOGO_END_COLOR = 0xff5f87;
const LIST_WIDTH = 23;
const NOT_SAVED = "Your profile has a fault, so nothing is saved. Quit to see why.";
const LAST_ENTRY = "menu/entry";

const LIST_KEYS: KeyHint[] = [
  ["↑↓", "choose"],
  ["Enter", "start"],
  ["→", "options"],
  ["q", "quit"],
];
const FORM_KEYS: KeyHint[] = [
  ["↑↓", "option"],
  ["←→", "change"],
  ["Enter", "start"],
  ["Esc", "back"],
];

/** A command as it would be typed into a shell. */
function typed(command: readonly string[]): string {
  const quote = (arg: string): string => (/^[\w@%+=:,./-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`);
  return ["arcade", ...command].map(quote).join(" ");
}

/** The menu. It keeps its selection and options from one showing to the next. */
export class MenuScreen {
  /** What the last game left to say. */
  notices: string[] = [];
  private readonly list: ChoiceList<Form>;
  private readonly name: TextField;
  private keptName: string;

  constructor(
    entries: readonly MenuEntry[],
    private readonly keeper: ProfileKeeper,
  ) {
    const name = new TextField(keeper.profile.name);
    const forms = entries.map((entry) => new Form(entry, { keeper, name, prefix: `menu/${entry.title}/` }));
    const last = entries.findIndex(({ title }) => title === keeper.profile.choices[LAST_ENTRY]);
    this.name = name;
    this.keptName = keeper.profile.name;
    this.list = new ChoiceList(
      forms.map((value) => ({ label: value.entry.title, value })),
      Math.max(0, last),
    );
  }

  /** Keeps the name, the selected entry and its options for the next day. */
  remember(): void {
    const { keeper, form, name } = this;
    if (name.value.trim() !== this.keptName) void keeper.save(rememberName(name.value.trim()));
    this.keptName = name.value.trim();
    void keeper.save(rememberChoices({ ...form.choices, [LAST_ENTRY]: form.entry.title }));
  }

  private get form(): Form {
    return this.list.choices[this.list.index].value;
  }

  /** Resolves to the command that the person chose, or to null when they quit. */
  ask(terminal: Terminal): Promise<string[] | null> {
    this.form.focus = null;
    return terminal.show<string[] | null>(({ finish }) => ({
      draw: (canvas) => this.draw(canvas),
      key: (key) => {
        if (key.name === "enter") finish(this.form.command);
        else if (this.form.focus !== null) this.form.key(key);
        else if (key.name === "q" || key.name === "Q") finish(null);
        else if (key.name === "right" || key.name === "tab") this.form.enter();
        else this.list.key(key);
      },
      mouse: (mouse) => {
        const before = this.form;
        const clicked = this.list.mouse(mouse);
        if (clicked && this.form === before) finish(before.command);
        else if (this.form !== before) before.focus = null;
        else before.mouse(mouse);
      },
    }));
  }

  private draw(canvas: Canvas): void {
    const page = canvas.middle(80, 24);
    const height = Math.min(page.height, canvas.height - 1) - 1;
    this.drawList(canvas, { x: page.x + 1, y: page.y + 1, width: LIST_WIDTH, height: height - 2 });
    this.drawEntry(canvas, { x: page.x + LIST_WIDTH + 1, y: page.y, width: PICTURE.width + 4, height });
    canvas.text(
      page.x + 1,
      page.y + height,
      `$ ${typed(this.form.command)}`,
      { fg: THEME.dim },
      canvas.width - page.x - 2,
    );
    drawKeyBar(canvas, this.form.focus === null ? LIST_KEYS : FORM_KEYS);
  }

  private drawList(canvas: Canvas, { x, y, width, height }: Area): void {
    LOGO.forEach((line, row) => {
      for (const [column, char] of [...line].entries()) {
        canvas.put(x + column, y + row, char, mix(THEME.accent, LOGO_END_COLOR, column / line.length));
      }
    });
    const listTop = LOGO.length + 1;
    const rows = this.list.choices.length;
    this.list.draw(canvas, { x, y: y + listTop, width: width - 1, height: rows }, this.form.focus === null);
    const room = Math.max(0, height - listTop - rows - 1);
    const notices = [...this.notices, ...(this.keeper.problem ? [NOT_SAVED] : [])].map((text) => wrap(text, width - 1));
    while (notices.length > 1 && notices.flat().length > room) notices.shift();
    const lines = notices.flat().slice(0, room);
    for (const [row, line] of lines.entries()) canvas.text(x, y + height - lines.length + row, line, { fg: THEME.dim });
  }

  private drawEntry(canvas: Canvas, box: Area): void {
    const { entry } = this.form;
    const [x, width] = [box.x + 2, PICTURE.width];
    canvas.box(box, entry.title);
    entry.drawPicture(canvas, { x, y: box.y + 1, ...PICTURE });
    const top = box.y + PICTURE.height + 2;
    for (const [row, line] of wrap(entry.about, width).entries()) canvas.text(x, top + row, line);
    canvas.text(x, top + 2, entry.describeStanding?.(this.keeper.profile) ?? "", { fg: THEME.good }, width);
    this.form.draw(canvas, x, top + 4, width);
    drawHints(canvas, x, top + 10, width, entry.keys);
  }
}
