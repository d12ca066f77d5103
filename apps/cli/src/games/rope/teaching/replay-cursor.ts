import { SpeedDial } from "@arcade/play/common";
import type { Step } from "./story.js";

/** How long a step stays on show, in ms. */
const HOLD_MS = { row: 160, markMoved: 900, sentence: 1200 };

/** A place in a replay, which plays on by itself until it meets a finding. */
export class ReplayCursor extends SpeedDial {
  index = 0;
  private heldMs = 0;

  constructor(private readonly steps: readonly Step[]) {
    super();
    this.paused = this.mustStop;
  }

  get step(): Step {
    return this.steps[this.index];
  }

  get atEnd(): boolean {
    return this.index === this.steps.length - 1;
  }

  advance(elapsedMs: number): void {
    if (this.paused) return;
    this.heldMs += elapsedMs * this.speed;
    while (!this.paused && this.heldMs >= this.dueMs) {
      this.heldMs -= this.dueMs;
      this.index++;
      this.paused = this.mustStop;
    }
  }

  togglePause(): void {
    this.paused = !this.paused || this.atEnd;
    this.heldMs = this.dueMs;
  }

  /** Pauses at that step, or at the nearer end. */
  seek(index: number): void {
    this.index = Math.max(0, Math.min(this.steps.length - 1, index));
    this.paused = true;
  }

  /** Pauses at the next or the previous such step, or at that end of the log. */
  find(way: 1 | -1, isWanted: (step: Step) => boolean): void {
    let index = this.index + way;
    while (this.steps[index] && !isWanted(this.steps[index])) index += way;
    this.seek(index);
  }

  seekLine(line: number): void {
    this.seek(this.steps.findLastIndex((step) => step.line <= line));
  }

  private get mustStop(): boolean {
    return this.atEnd || this.step.remarks.length > 0;
  }

  private get dueMs(): number {
    const { isRow, snapshot } = this.step;
    if (!isRow) return HOLD_MS.sentence;
    return snapshot.position === (this.steps[this.index - 1]?.snapshot.position ?? 0) ? HOLD_MS.row : HOLD_MS.markMoved;
  }
}
