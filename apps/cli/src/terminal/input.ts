import { StringDecoder } from "node:string_decoder";
import type { Key, Mouse } from "./view.js";

/** How long the start of an escape sequence waits for its rest before it counts as keys, in ms. */
const SEQUENCE_WAIT = 50;

const ESC = "\x1b";
const MOUSE_REPORT = new RegExp(`^${ESC}\\[<(\\d+);(\\d+);(\\d+)([Mm])$`);
/** What a terminal without the form above sends: three bytes follow, each a number plus 32. */
const OLD_REPORT = `${ESC}[M`;
const OLD_REPORT_OFFSET = 32;
/** An old report does not say which button went up. */
const OLD_RELEASE = 3;
const MODIFIERS = 4 | 8 | 16;
const CHARACTER = "(?:[\\xc0-\\xff][\\x80-\\xbf]*|[^])";
/** Some terminals send Alt and an arrow as Escape and that arrow. Before a report of the mouse or the focus, Escape is itself. */
const KEY_SEQUENCE = `(?:${ESC}(?!..[<MI]))?${ESC}(?:\\[\\[[A-E]|\\[[0-?]*[$@-~]|O[0-9;]*[@-~])`;
const TOKEN = new RegExp(
  `${ESC}\\[M[^]{0,3}|${KEY_SEQUENCE}|${ESC}(?!${ESC})(?<withAlt>${CHARACTER})|${CHARACTER}`,
  "g",
);
const UNFINISHED = new RegExp(`(${ESC}\\[M[^]{0,2}|${ESC}?${ESC}(\\[\\[|\\[[0-?]*|O[0-9;]*)?)$`);
const UNFINISHED_REPORT = new RegExp(`${ESC}\\[[<M]`);
const BUTTONS = ["left", "middle", "right", "none"] as const;
const WHEEL = ["wheel-up", "wheel-down", "wheel-left", "wheel-right"] as const;

/**
 * Cuts input into single keys and mouse reports. blessed reads only a chunk's first report, loses the keys
 * beside it, and takes a report that arrives in two parts for keys.
 */
export class InputSplitter {
  private readonly decoder = new StringDecoder("utf8");
  /** One character for each byte, since an old mouse report is no UTF-8. */
  private held = "";
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly onKey: (sequence: string, alt: boolean) => void,
    private readonly onMouse: (mouse: Mouse) => void,
  ) {}

  write(chunk: Buffer): void {
    clearTimeout(this.timer);
    const bytes = this.held + chunk.toString("latin1");
    const end = UNFINISHED.exec(bytes)?.index ?? bytes.length;
    this.held = bytes.slice(end);
    // No key begins like a mouse report, so its rest may take as long as it likes.
    if (this.held && !UNFINISHED_REPORT.test(this.held)) this.timer = setTimeout(() => this.release(), SEQUENCE_WAIT);
    for (const token of bytes.slice(0, end).matchAll(TOKEN)) this.read(token[0], token.groups?.withAlt);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private read(token: string, withAlt: string | undefined): void {
    const report = MOUSE_REPORT.exec(token);
    if (report) this.readMouse(report.slice(1, 4).map(Number), report[4] === "m");
    else if (token.startsWith(OLD_REPORT)) {
      const figures = [...token.slice(OLD_REPORT.length)].map((byte) => byte.charCodeAt(0) - OLD_REPORT_OFFSET);
      this.readMouse(figures, (figures[0] & ~MODIFIERS) === OLD_RELEASE);
    } else if (token.startsWith(ESC) && withAlt === undefined) this.onKey(token.slice(token.lastIndexOf(ESC)), false);
    else {
      const text = this.decoder.write(Buffer.from(withAlt ?? token, "latin1"));
      for (const character of text) this.onKey(character, withAlt !== undefined);
    }
  }

  /** Drops the buttons past the wheel, such as "back", and a place that an old report has no byte for. */
  private readMouse([bits, column, row]: number[], released: boolean): void {
    if (bits & 128 || !(column > 0 && row > 0)) return;
    const place = { x: column - 1, y: row - 1 };
    if (!(bits & 64)) {
      this.onMouse({ action: bits & 32 ? "move" : released ? "up" : "down", button: BUTTONS[bits & 3], ...place });
    } else if (!released) this.onMouse({ action: WHEEL[bits & 3], button: "none", ...place });
  }

  private release(): void {
    const held = this.held;
    this.held = "";
    if (held.endsWith(ESC)) for (const key of held) this.onKey(key, false);
  }
}

/** A key that types a character, or null for one that blessed must name. */
export function typedKey(sequence: string): Key | null {
  if (/\p{Cc}/u.test(sequence)) return null;
  return { name: sequence === " " ? "space" : sequence, text: sequence };
}

/** A key from blessed's description of it. Enter comes twice, once as "return", which is dropped. */
export function namedKey({ name, ctrl, shift }: { name?: string; ctrl?: boolean; shift?: boolean }): Key | null {
  if (!name || name === "return") return null;
  return { name: `${ctrl ? "ctrl-" : shift ? "shift-" : ""}${name === "linefeed" ? "enter" : name}`, text: "" };
}
