/** How long a warning stays on screen, in ms of play: time to read three rows while steering. */
const SHOWN_MS = 10_000;

/** Warnings that wait for the screen. Each has its turn, so that two at once are both read. */
export class Warnings {
  private readonly waiting: string[] = [];
  private shownMs = 0;

  get current(): string | undefined {
    return this.waiting[0];
  }

  add(text: string): void {
    this.waiting.push(text);
  }

  advance(elapsedMs: number): void {
    if (this.waiting.length === 0) return;
    this.shownMs += elapsedMs;
    if (this.shownMs < SHOWN_MS) return;
    this.waiting.shift();
    this.shownMs = 0;
  }
}
