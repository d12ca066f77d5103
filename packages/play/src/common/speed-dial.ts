const SLOWEST = 0.25;
const FASTEST = 32;

/** Whether something that is played back runs, and at what multiple of its own pace. */
export class SpeedDial {
  paused = false;
  speed = 1;

  /** Doubles or halves the speed. */
  changeSpeed(by: 1 | -1): void {
    this.speed = Math.min(FASTEST, Math.max(SLOWEST, this.speed * 2 ** by));
  }
}
