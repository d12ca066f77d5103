/**
 * Lets work that clients ask for run one piece to a round of the event loop. However much arrives at once, every tick
 * that is due runs between two pieces, so a crowd waits and no game does.
 */
export class WorkQueue {
  private last: Promise<void> = Promise.resolve();

  /** Resolves in a later round than every earlier call. */
  wait(): Promise<void> {
    this.last = this.last.then(() => new Promise((resolve) => setImmediate(resolve)));
    return this.last;
  }
}
