import { spawn } from "node:child_process";
import { once } from "node:events";
import xterm from "@xterm/headless";
import { onTestFinished } from "vitest";
import { USER_ENV } from "./user.js";

const COLUMNS = 80;
const ROWS = 24;

/** A program on a full screen. */
export interface Screen {
  type(keys: string): void;
  /** Waits until the screen shows this. If the program ends first, the error holds the last screen. */
  waitFor(wanted: string | RegExp): Promise<void>;
  readonly exitCode: Promise<number>;
}

/** Starts a program in a pseudo-terminal, which util-linux's `script` provides, and renders what it writes. */
export function openScreen(cwd: string, ...command: string[]): Screen {
  const words = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  const line = `stty cols ${COLUMNS} rows ${ROWS}; exec ${words}`;
  const env = { ...USER_ENV, SHELL: "/bin/sh", TERM: "xterm-256color" };
  const child = spawn("script", ["--quiet", "--return", "--flush", "--command", line, "/dev/null"], { cwd, env });
  onTestFinished(() => void child.kill());

  const emulator = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  let onChange = (): void => {};
  let ended = false;
  child.stdout.on("data", (chunk: Buffer) => emulator.write(chunk, () => onChange()));
  const exitCode = once(child, "close").then(([code]) => {
    emulator.write("", () => {
      ended = true;
      onChange();
    });
    return code;
  });

  async function waitFor(wanted: string | RegExp): Promise<void> {
    for (;;) {
      const text = Array.from({ length: ROWS }, (_, y) => emulator.buffer.active.getLine(y)?.translateToString()).join(
        "\n",
      );
      if (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)) return;
      if (ended) throw new Error(`${words} ended before it showed ${wanted}:\n${text}`);
      await new Promise<void>((resolve) => {
        onChange = resolve;
      });
    }
  }

  return { type: (keys) => void child.stdin.write(keys), waitFor, exitCode };
}
