/** A time that the server announced, counted down by the clock, so that a hidden or suspended screen loses nothing. */
export class Countdown {
  private dueMs: number | null = null;

  constructor(private readonly clock: { now(): number } = performance) {}

  set(seconds: number | null): void {
    this.dueMs = seconds === null ? null : this.clock.now() + seconds * 1000;
  }

  /** Whole seconds left, or null when no clock runs. */
  get seconds(): number | null {
    return this.dueMs === null ? null : Math.max(0, Math.ceil((this.dueMs - this.clock.now()) / 1000));
  }
}
