import type { Condition } from "../../sync/monitor.js";
import type { SharedLock } from "./shared-lock.js";

/** A condition variable in shared memory. Its one cell counts the signals so far. */
export class SharedCondition implements Condition {
  static readonly CELLS = 1;

  constructor(
    private readonly name: string,
    private readonly lock: SharedLock,
    private readonly signals: Int32Array,
  ) {}

  async wait(): Promise<void> {
    this.lock.requireHeld(this.name);
    // Read under the lock: a signal between the release and the sleep changes the count, and the sleep never begins.
    const seen = Atomics.load(this.signals, 0);
    this.lock.releaseDuring(() => Atomics.wait(this.signals, 0, seen));
  }

  signal(): void {
    this.wake(1);
  }

  signalAll(): void {
    this.wake(Number.POSITIVE_INFINITY);
  }

  private wake(sleepers: number): void {
    this.lock.requireHeld(this.name);
    Atomics.add(this.signals, 0, 1);
    Atomics.notify(this.signals, 0, sleepers);
  }
}
