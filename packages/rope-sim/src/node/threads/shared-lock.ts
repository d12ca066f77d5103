import { threadId } from "node:worker_threads";

/** A lock's cells: whether it is taken, by which thread, and how many times over. */
const [STATUS, OWNER, DEPTH] = [0, 1, 2];

/** Only a `CONTENDED` lock may have sleepers, so only its release pays for a wake-up. */
const [FREE, HELD, CONTENDED] = [0, 1, 2];

/** The main thread's id is 0, which is also what fresh memory holds. */
const NOBODY = 0;
const SELF = threadId + 1;

/** A reentrant lock in shared memory. Each thread makes its own object over the same cells, which begin as zeros. */
export class SharedLock {
  static readonly CELLS = 3;

  constructor(
    private readonly name: string,
    private readonly cells: Int32Array,
  ) {}

  /** Blocks until this thread holds the lock. */
  lock(): void {
    if (Atomics.load(this.cells, OWNER) === SELF) this.cells[DEPTH]++;
    else this.acquire(1);
  }

  /** Undoes one `lock`; the last frees it. */
  unlock(): void {
    this.requireHeld("unlock");
    if (--this.cells[DEPTH] === 0) this.release();
  }

  /** Gives the lock up while `sleep` runs, however often it was taken, and then takes it as often again. */
  releaseDuring(sleep: () => void): void {
    const depth = this.cells[DEPTH];
    this.release();
    sleep();
    this.acquire(depth);
  }

  /** Throws unless this thread holds the lock. */
  requireHeld(user: string): void {
    if (Atomics.load(this.cells, OWNER) !== SELF) throw new Error(`${user} was used without the lock of ${this.name}`);
  }

  private acquire(depth: number): void {
    const { cells } = this;
    if (Atomics.compareExchange(cells, STATUS, FREE, HELD) !== FREE) {
      // Whoever slept cannot know whether others still do, so takes the lock as contended.
      while (Atomics.exchange(cells, STATUS, CONTENDED) !== FREE) Atomics.wait(cells, STATUS, CONTENDED);
    }
    Atomics.store(cells, OWNER, SELF);
    cells[DEPTH] = depth;
  }

  private release(): void {
    const { cells } = this;
    Atomics.store(cells, OWNER, NOBODY);
    if (Atomics.exchange(cells, STATUS, FREE) === CONTENDED) Atomics.notify(cells, STATUS, 1);
  }
}
