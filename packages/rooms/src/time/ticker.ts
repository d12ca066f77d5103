/** How one tick went. */
export interface TickTiming {
  readonly durationMs: number;
  /** How long after its due time the tick began. */
  readonly lateMs: number;
}

/** The most ticks that are made up after a stall. The rest are given up, or catching up would cause the next stall. */
const CATCH_UP_TICKS = 5;

/** Calls `tick` once a period. Due times count from the start, so a late timer does not delay the ticks after it. */
export class Ticker {
  private timer: NodeJS.Timeout | null = null;
  private dueMs = 0;

  constructor(
    private readonly periodMs: number,
    private readonly tick: () => void,
    private readonly onTiming: (timing: TickTiming) => void,
  ) {}

  /** Does nothing if it runs already. */
  start(): void {
    if (this.timer) return;
    this.dueMs = performance.now() + this.periodMs;
    this.schedule();
  }

  /** May be called from within a tick. */
  stop(): void {
    if (this.timer) clearTimeout(this.timer);
    this.timer = null;
  }

  // One tick to a timer, even when catching up, so that sockets and other rooms get their turns in between.
  private schedule(): void {
    this.timer = setTimeout(() => this.run(), Math.max(0, Math.ceil(this.dueMs - performance.now())));
  }

  private run(): void {
    const { timer } = this;
    const startMs = performance.now();
    this.tick();
    const endMs = performance.now();
    this.onTiming({ durationMs: endMs - startMs, lateMs: Math.max(0, startMs - this.dueMs) });
    if (this.timer !== timer) return;
    this.dueMs = Math.max(this.dueMs + this.periodMs, endMs - (CATCH_UP_TICKS - 1) * this.periodMs);
    this.schedule();
  }
}
