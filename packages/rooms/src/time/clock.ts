/** Work that waits for its time. */
export interface Timer {
  readonly dueMs: number;
  cancel(): void;
}

/** Where a room takes its time from, in milliseconds. */
export interface Clock {
  now(): number;
  after(ms: number, work: () => void): Timer;
}

export const REAL_TIME: Clock = {
  now: () => performance.now(),
  after(ms: number, work: () => void): Timer {
    const timeout = setTimeout(work, ms);
    return { dueMs: performance.now() + ms, cancel: () => clearTimeout(timeout) };
  },
};

/** A clock that can stand still, and its timers with it. A paused clock holds no timer of the one below it. */
export class PausableClock implements Clock {
  private readonly waiting = new Set<{ readonly dueMs: number; fire(): void; armed?: Timer }>();
  private pausedAtMs: number | null = null;
  private lostMs = 0;

  /** Each timer's work is handed to `run`. */
  constructor(
    private readonly base: Clock,
    private readonly run = (work: () => void): void => work(),
  ) {}

  now(): number {
    return (this.pausedAtMs ?? this.base.now()) - this.lostMs;
  }

  after(ms: number, work: () => void): Timer {
    const fire = (): void => {
      if (this.waiting.delete(entry)) this.run(work);
    };
    const armed = this.pausedAtMs === null ? this.base.after(ms, fire) : undefined;
    const entry = { dueMs: this.now() + ms, fire, armed };
    this.waiting.add(entry);
    return { dueMs: entry.dueMs, cancel: () => this.waiting.delete(entry) && entry.armed?.cancel() };
  }

  pause(): void {
    this.pausedAtMs ??= this.base.now();
    for (const { armed } of this.waiting) armed?.cancel();
  }

  resume(): void {
    if (this.pausedAtMs === null) return;
    this.lostMs += this.base.now() - this.pausedAtMs;
    this.pausedAtMs = null;
    for (const entry of this.waiting) entry.armed = this.base.after(Math.max(0, entry.dueMs - this.now()), entry.fire);
  }
}

/** The seconds until a timer of this clock is due, to the millisecond. */
export function secondsUntil(clock: Clock, { dueMs }: Timer): number {
  return Math.max(0, Math.round(dueMs - clock.now())) / 1000;
}
