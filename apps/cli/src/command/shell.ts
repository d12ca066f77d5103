import { constants } from "node:os";
import type { JobControl } from "../terminal/job-control.js";
import type { Terminal } from "../terminal/terminal.js";
import { UsageError } from "./errors.js";
import { printNotice } from "./print.js";

export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** What a command may ask of its surroundings, which are the command line or the menu. */
export interface Shell {
  /** Whether a person sits at a terminal that can show a full screen. */
  readonly interactive: boolean;
  /** Whether the menu runs the command, and takes the screen back after it. */
  readonly inMenu?: boolean;
  /** Lends the full screen, and takes it back however `use` ends. Nothing may be printed meanwhile. */
  screen<Result>(use: (terminal: Terminal) => Promise<Result>): Promise<Result>;
  /** Says something that outlives the screen, such as a seed or a file's name, on standard error. The menu shows it too, or `brief`. */
  tell(message: string, brief?: string): void;
}

const exitBy = (signal: (typeof SIGNALS)[number]): never => process.exit(128 + constants.signals[signal]);

/** Runs `work`, and calls `cleanUp` instead if the process ends meanwhile, as by Ctrl-C. An exit waits for no promise. */
export async function guardExit<Result>(cleanUp: () => void, work: () => Promise<Result>): Promise<Result> {
  for (const signal of SIGNALS) process.on(signal, exitBy);
  process.on("exit", cleanUp);
  try {
    return await work();
  } finally {
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, exitBy);
  }
}

/** The shell of this process. A signal ends it through `process.exit`, so "exit" listeners do the cleaning up. */
export class ProcessShell implements Shell {
  private terminal: Terminal | null = null;
  private job?: JobControl;
  private readonly held: string[] = [];

  /** Asked late, because opening standard input would slow every start. */
  get interactive(): boolean {
    return Boolean(process.stdout.isTTY && process.stdin.isTTY && process.env.TERM !== "dumb");
  }

  async screen<Result>(use: (terminal: Terminal) => Promise<Result>): Promise<Result> {
    if (this.terminal) return use(this.terminal);
    if (!this.interactive)
      throw new UsageError("this needs a terminal: run it in one, without a pipe or a redirection");
    const [{ Terminal }, { colorDepth }, { JobControl }] = await Promise.all([
      import("../terminal/terminal.js"),
      import("../terminal/color.js"),
      import("../terminal/job-control.js"),
    ]);
    return guardExit(this.giveBack, async () => {
      this.terminal = new Terminal({
        input: process.stdin,
        output: process.stdout,
        colors: colorDepth(process.env),
        interrupt: () => exitBy("SIGINT"),
        suspend: () => this.job?.suspend(),
      });
      this.job = new JobControl(this.terminal, SIGNALS);
      return use(this.terminal);
    }).finally(this.giveBack);
  }

  tell(message: string): void {
    if (this.terminal) this.held.push(message);
    else printNotice(message);
  }

  private readonly giveBack = (): void => {
    this.job?.close();
    this.terminal?.close();
    this.terminal = null;
    for (const message of this.held.splice(0)) printNotice(message);
  };
}
