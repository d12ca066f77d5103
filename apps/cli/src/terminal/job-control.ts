import { isatty } from "node:tty";
import type { Terminal } from "./terminal.js";

/** Long enough for signals that came together to be heard first: `kill %1` sends a stopped job TERM and CONT. In ms. */
const SETTLE_MS = 20;

/** As it exits, Node resets the terminal, which would stop a job in the background once more. A signal ends it outright. */
function dieAfterExit(signal: NodeJS.Signals): void {
  process.once("exit", () => process.removeAllListeners(signal).kill(process.pid, signal));
}

/** Lets a shell stop and continue this process while it holds the full screen. Windows has no such thing. */
export class JobControl {
  private timer?: NodeJS.Timeout;
  private immediate?: NodeJS.Immediate;
  private readonly available = process.platform !== "win32";

  constructor(
    private readonly terminal: Pick<Terminal, "pause" | "resume">,
    private readonly fatal: readonly NodeJS.Signals[],
  ) {
    if (this.available) process.on("SIGTSTP", this.suspend).on("SIGCONT", this.resume);
  }

  readonly suspend = (): void => {
    if (this.available) this.pauseThen(() => this.stop());
  };

  close(): void {
    this.cancelStep();
    for (const signal of this.fatal) process.off(signal, dieAfterExit);
    process.off("SIGTSTP", this.suspend).off("SIGCONT", this.resume);
  }

  /** Gives back before it takes, because a SIGSTOP comes unseen and the shell then resets the terminal's modes. */
  private readonly resume = (): void =>
    this.pauseThen(() => {
      for (const signal of this.fatal) process.off(signal, dieAfterExit);
      this.terminal.resume();
      // A stopped job is not told of a resize.
      process.kill(process.pid, "SIGWINCH");
    });

  private pauseThen(step: () => void): void {
    this.terminal.pause();
    this.cancelStep();
    // Signals are read between timers and immediates, however late the timer is.
    this.timer = setTimeout(() => {
      this.immediate = setImmediate(step);
    }, SETTLE_MS);
  }

  private cancelStep(): void {
    clearTimeout(this.timer);
    clearImmediate(this.immediate);
  }

  private stop(): void {
    process.off("SIGTSTP", this.suspend);
    for (const signal of this.fatal) process.prependListener(signal, dieAfterExit);
    // On a real terminal the whole job must stop, `npm start` included, or the shell goes on waiting for it.
    process.kill(isatty(0) ? 0 : process.pid, "SIGTSTP");
    process.on("SIGTSTP", this.suspend);
    // With no shell to continue it, the system does not stop a process at all.
    this.resume();
  }
}
