/** Work that ends sooner than this shows no progress, in ms. */
const QUIET_MS = 500;
const REFRESH_MS = 100;
const BAR_WIDTH = 24;

/** One line of progress on standard error, where that is a terminal. Cheap enough to call from a busy loop. */
export class Progress {
  private due = performance.now() + QUIET_MS;
  private shown = false;

  /** `share` runs from 0 to 1; leave it out where the end is unknown. */
  update(label: string, share?: number): void {
    if (!process.stderr.isTTY || performance.now() < this.due) return;
    this.due = performance.now() + REFRESH_MS;
    // Ctrl-C must not leave the line in front of the prompt.
    if (!this.shown) process.once("exit", this.end);
    this.shown = true;
    const filled = Math.round(Math.min(1, share ?? 0) * BAR_WIDTH);
    const bar = share === undefined ? "" : `${"█".repeat(filled).padEnd(BAR_WIDTH, "░")} ${Math.floor(share * 100)}% `;
    process.stderr.write(`\r${`${bar}${label}`.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }

  readonly end = (): void => {
    process.off("exit", this.end);
    if (this.shown) process.stderr.write("\r\x1b[K");
    this.shown = false;
  };
}
