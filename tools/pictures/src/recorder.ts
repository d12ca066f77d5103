import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type IBufferCell, Terminal } from "@xterm/headless";
import { type Cell, COLUMNS, type Frame, ROWS, type Screen, toText } from "./screen.js";

const ARCADE = fileURLToPath(new URL("../../../apps/cli/dist/arcade.js", import.meta.url));

/** The terminal mode that `arcade` resets at the end of each frame. */
const SYNCHRONIZED_OUTPUT = 2026;
const [POLL_MS, PATIENCE_MS] = [20, 30_000];

/** The terminal's own colours, for cells that name none. */
const [FOREGROUND, BACKGROUND] = [0xdddddd, 0x10131f];

function readCell(cell: IBufferCell | undefined): Cell {
  const foreground = cell?.isFgRGB() ? cell.getFgColor() : FOREGROUND;
  const background = cell?.isBgRGB() ? cell.getBgColor() : BACKGROUND;
  const [char, bold] = [cell?.getChars() || " ", Boolean(cell?.isBold())];
  return cell?.isInverse() ? [char, background, foreground, bold] : [char, foreground, background, bold];
}

/** The built `arcade` in a real pseudo-terminal, with every frame that it has drawn. */
export class Recorder {
  readonly frames: Frame[] = [];
  readonly ended: Promise<unknown>;
  private readonly terminal = new Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  private readonly child: ChildProcessWithoutNullStreams;

  private constructor(
    private readonly command: string,
    readonly folder: string,
  ) {
    const line = `stty cols ${COLUMNS} rows ${ROWS}; exec "$NODE" "$ARCADE" ${command}`;
    const colors = { TERM: "xterm-256color", COLORTERM: "truecolor", LANG: "C.UTF-8" };
    const env = {
      ...colors,
      PATH: process.env.PATH,
      NODE: process.execPath,
      ARCADE,
      ARCADE_HOME: join(folder, "profile"),
    };
    this.child = spawn("script", ["--quiet", "--command", line, "/dev/null"], { cwd: folder, env });
    this.ended = once(this.child, "close");
    this.child.stdout.on("data", (chunk: Buffer) => this.terminal.write(chunk));
    this.terminal.parser.registerCsiHandler({ prefix: "?", final: "l" }, ([mode]) => {
      if (mode === SYNCHRONIZED_OUTPUT) this.keep();
      return false;
    });
    // Commands without a full screen print lines.
    this.terminal.onLineFeed(() => this.keep());
    this.keep();
  }

  /** Runs `arcade COMMAND` in an empty folder for as long as `play` takes. */
  static async run<T>(command: string, play: (recorder: Recorder) => Promise<T>): Promise<T> {
    console.error(`Playing: arcade ${command}`.trim());
    const folder = mkdtempSync(join(tmpdir(), "arcade-pictures-"));
    const recorder = new Recorder(command, folder);
    try {
      return await play(recorder);
    } finally {
      recorder.child.kill();
      await recorder.ended;
      rmSync(folder, { recursive: true });
    }
  }

  get screen(): Screen {
    return this.frames[this.frames.length - 1].screen;
  }

  get text(): string {
    return toText(this.screen);
  }

  press(keys: string): void {
    this.child.stdin.write(keys);
  }

  /** Moves the mouse to a cell, or as near as the screen allows. */
  point(x: number, y: number): void {
    const place = (value: number, end: number): number => Math.max(1, Math.min(end, Math.round(value) + 1));
    this.press(`\x1b[<35;${place(x, COLUMNS)};${place(y, ROWS)}M`);
  }

  /** Waits for a text on the screen, and returns the time. */
  async until(pattern: RegExp): Promise<number> {
    const deadline = performance.now() + PATIENCE_MS;
    while (!pattern.test(this.text)) {
      if (performance.now() > deadline) {
        throw new Error(`"arcade ${this.command}" never showed ${pattern}. Its screen:\n${this.text}`);
      }
      await sleep(POLL_MS);
    }
    return performance.now();
  }

  private keep(): void {
    const buffer = this.terminal.buffer.active;
    const reused = buffer.getNullCell();
    const screen = Array.from({ length: ROWS }, (_, y) => {
      const line = buffer.getLine(buffer.baseY + y);
      return Array.from({ length: COLUMNS }, (_, x) => readCell(line?.getCell(x, reused)));
    });
    this.frames.push({ screen, at: performance.now() });
  }
}
