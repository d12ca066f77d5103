import { holdMs } from "@arcade/protocol/internal";
import type { MatchEvent } from "@arcade/rope-sim";
import { SpeedDial } from "../common/index.js";

/** A cursor that moves through a growing list of events at a pace fit for watching. */
export class Playback extends SpeedDial {
  /** The index of the event on show. */
  index = 0;
  private heldMs = 0;

  constructor(private readonly events: readonly MatchEvent[]) {
    super();
  }

  get event(): MatchEvent | undefined {
    return this.events.at(this.index);
  }

  /** Whether there is nothing newer to show. */
  get caughtUp(): boolean {
    return this.index >= this.events.length - 1;
  }

  advance(elapsedMs: number): void {
    if (this.paused) return;
    this.heldMs += elapsedMs * this.speed;
    while (!this.caughtUp && this.heldMs >= this.dueMs()) {
      this.heldMs -= this.dueMs();
      this.index++;
    }
    // Time spent waiting for events is not saved up, or they would flash by when they come.
    if (this.caughtUp && this.event) this.heldMs = Math.min(this.heldMs, holdMs(this.event));
  }

  /** Pauses, one event later or earlier. */
  step(by: 1 | -1): void {
    this.paused = true;
    this.seek(this.index + by);
  }

  skipToNewest(): void {
    this.seek(this.events.length - 1);
  }

  private seek(index: number): void {
    this.index = Math.max(0, Math.min(this.events.length - 1, index));
    this.heldMs = 0;
  }

  private dueMs(): number {
    return holdMs(this.events[this.index], this.events[this.index + 1]);
  }
}
