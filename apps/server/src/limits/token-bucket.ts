/** So many uses a second, of which a burst may be saved up. */
export class TokenBucket {
  private readonly perMs: number;
  private left: number;
  private atMs = performance.now();

  constructor(
    perSecond: number,
    private readonly burst: number,
  ) {
    this.perMs = perSecond / 1000;
    this.left = burst;
  }

  /** Spends one use, if one is left. */
  take(): boolean {
    const nowMs = performance.now();
    this.left = Math.min(this.burst, this.left + (nowMs - this.atMs) * this.perMs);
    this.atMs = nowMs;
    if (this.left < 1) return false;
    this.left -= 1;
    return true;
  }
}
