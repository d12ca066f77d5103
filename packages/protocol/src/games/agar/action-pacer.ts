import type { Action } from "@arcade/agar-engine";

/** Just under 30 a second, which is half of what a server allows a client in all. */
const GAP_MS = 34;
/** More splits or throws than this in waiting would still be firing after the player has let go. */
const MOST_WAITING = 4;

/** Thins out actions: the latest aim wins, and each split and throw waits its turn. */
export class ActionPacer {
  private readonly send: (action: Action) => void;
  private aim = { dx: 0, dy: 0 };
  private fresh = false;
  private splits = 0;
  private throws = 0;
  private timer: ReturnType<typeof setTimeout> | null = null;

  constructor(send: (action: Action) => void) {
    this.send = send;
  }

  push({ dx, dy, split, throw: thrown }: Action): void {
    if (!Number.isFinite(dx) || !Number.isFinite(dy)) {
      throw new RangeError(`an action's dx and dy must be finite numbers, not ${String(dx)} and ${String(dy)}`);
    }
    this.aim = { dx, dy };
    this.fresh = true;
    if (split) this.splits = Math.min(MOST_WAITING, this.splits + 1);
    if (thrown) this.throws = Math.min(MOST_WAITING, this.throws + 1);
    if (this.timer === null) this.flush();
  }

  /** Forgets all that waits. */
  clear(): void {
    if (this.timer !== null) clearTimeout(this.timer);
    this.timer = null;
    this.fresh = false;
    this.splits = 0;
    this.throws = 0;
  }

  private flush(): void {
    this.timer = null;
    if (!this.fresh && this.splits === 0 && this.throws === 0) return;
    const action = { ...this.aim, ...(this.splits > 0 && { split: true }), ...(this.throws > 0 && { throw: true }) };
    this.fresh = false;
    this.splits = Math.max(0, this.splits - 1);
    this.throws = Math.max(0, this.throws - 1);
    this.timer = setTimeout(() => this.flush(), GAP_MS);
    this.send(action);
  }
}
