import { StringDecoder } from "node:string_decoder";
import type { Key, Mouse } from "./view.js";

/** How long the start of an escape sequence waits for its rest before it counts as keys, in ms. */
const SEQUENCE_WAIT = 50;

const ESC = "\x1b";
const MOUSE_REPORT = new RegExp(`^${ESC}\\[<(\\d+);(\\d+);(\\d+)([Mm])$`);
const UNFINISHED = new RegExp(`${ESC}(\\[[<\\d;]*|O)?$`);
const TOKEN = new RegExp(`${ESC}\\[[<\\d;]*[@-~]|${ESC}O.|[^]`, "gu");
const BUTTONS = ["left", "middle", "right", "none"] as const;

/**
 * Cuts input into single keys and mouse reports. blessed reads only a chunk's first report, loses the keys
 * beside it, and takes a report that arrives in two parts for keys.
 */
export class InputSplitter {
  private readonly decoder = new StringDecoder("utf8");
  private held = "";
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly onKey: (sequence: string) => void,
    private readonly onMouse: (mouse: Mouse) => void,
  ) {}

  write(chunk: Buffer): void {
    clearTimeout(this.timer);
    const text = this.held + this.decoder.write(chunk);
    const end = UNFINISHED.exec(text)?.index ?? text.length;
    this.held = text.slice(end);
    if (this.held) this.timer = setTimeout(() => this.release(), SEQUENCE_WAIT);
    for (const [token] of text.slice(0, end).matchAll(TOKEN)) {
      const report = MOUSE_REPORT.exec(token);
      if (report) this.onMouse(toMouse(report));
      else this.onKey(token);
    }
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private release(): void {
    const held = this.held;
    this.held = "";
    if (held === ESC) this.onKey(ESC);
  }
}

function toMouse([, code, column, row, end]: string[]): Mouse {
  const bits = Number(code);
  const place = { x: Number(column) - 1, y: Number(row) - 1 };
  if (bits & 64) return { action: bits & 1 ? "wheel-down" : "wheel-up", button: "none", ...place };
  return { action: bits & 32 ? "move" : end === "M" ? "down" : "up", button: BUTTONS[bits & 3], ...place };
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
