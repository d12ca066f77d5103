/** A server's "so many seconds left", running on between its messages. */
export class Countdown {
  private leftMs: number | null = null;

  set(seconds: number | null): void {
    this.leftMs = seconds === null ? null : seconds * 1000;
  }

  frame(elapsedMs: number): void {
    if (this.leftMs !== null) this.leftMs = Math.max(0, this.leftMs - elapsedMs);
  }

  /** Whole seconds, rounded up, or null while no clock runs. */
  get seconds(): number | null {
    return this.leftMs === null ? null : Math.ceil(this.leftMs / 1000);
  }
}
