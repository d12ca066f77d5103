import { PassThrough, Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import type { ColorDepth } from "./color.js";
import { Terminal } from "./terminal.js";

const SEQUENCES: Record<string, string> = {
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  space: " ",
  backspace: "\x7f",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
};

/** A real `Terminal` whose output a terminal emulator renders. Frames pass only when the test says so. */
export class TestScreen {
  readonly terminal: Terminal;
  readonly emulator: xterm.Terminal;
  readonly input = new PassThrough();
  /** Everything that was written, escape sequences included. */
  written = "";
  interrupted = false;
  private readonly output: Writable & { columns: number; rows: number };
  private onRender = (): void => {};

  constructor({
    columns = 80,
    rows = 24,
    colors = "true",
  }: { columns?: number; rows?: number; colors?: ColorDepth } = {}) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const write = (chunk: Buffer, _: unknown, done: () => void): void => {
      this.written += chunk;
      this.emulator.write(chunk, () => this.onRender());
      done();
    };
    this.output = Object.assign(new Writable({ write, highWaterMark: 2 ** 30 }), { columns, rows, isTTY: true });
    const interrupt = (): void => {
      this.interrupted = true;
    };
    this.terminal = new Terminal({ input: this.input, output: this.output, colors, interrupt, manualFrames: true });
    onTestFinished(() => this.terminal.close());
  }

  /** The rendered screen, once all that is due has been drawn. */
  async text(): Promise<string> {
    await nextTurn();
    await nextTurn();
    await new Promise<void>((resolve) => this.emulator.write("", resolve));
    const { buffer, rows } = this.emulator;
    return Array.from({ length: rows }, (_, y) => buffer.active.getLine(y)?.translateToString().trimEnd()).join("\n");
  }

  /** Waits until the screen shows this, and returns the screen. */
  async waitFor(wanted: string | RegExp): Promise<string> {
    for (;;) {
      const rendered = new Promise<void>((resolve) => {
        this.onRender = resolve;
      });
      const text = await this.text();
      if (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)) return text;
      await rendered;
    }
  }

  /** A rendered cell; read `text` first. */
  cell(x: number, y: number): { char: string; fg: number; bg: number } {
    const cell = this.emulator.buffer.active.getLine(y)?.getCell(x);
    if (!cell) throw new RangeError(`the screen has no cell (${x}, ${y})`);
    return { char: cell.getChars(), fg: cell.getFgColor(), bg: cell.getBgColor() };
  }

  /** Presses keys by name, or types text, and returns the screen. */
  async press(...keys: string[]): Promise<string> {
    for (const key of keys) {
      await this.text();
      // An unknown sequence after it spares a lone Escape its wait.
      this.input.write((SEQUENCES[key] ?? key) + (key === "escape" ? "\x1b[I" : ""));
    }
    return this.text();
  }

  point(x: number, y: number): Promise<string> {
    return this.press(`\x1b[<35;${x + 1};${y + 1}M`);
  }

  click(x: number, y: number, button: "left" | "right" = "left"): Promise<string> {
    const report = `\x1b[<${button === "left" ? 0 : 2};${x + 1};${y + 1}`;
    return this.press(`${report}M${report}m`);
  }

  /** Lets this much time pass in frames of 1/30 s, and returns the screen. */
  async advance(ms: number): Promise<string> {
    for (let frame = 0; frame < (ms * 30) / 1000; frame++) {
      await nextTurn();
      this.terminal.frame(1000 / 30);
    }
    return this.text();
  }

  resize(columns: number, rows: number): Promise<string> {
    this.emulator.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit("resize");
    return this.text();
  }
}
