/** Named events that each carry one value. */
export class Emitter<Events> {
  readonly #listeners: { [Name in keyof Events]?: Set<(value: Events[Name]) => void> } = {};
  /** For each `next` that has not come: how to stop listening, and how to reject it. */
  readonly #waits = new Map<() => void, (why: Error) => void>();

  /** Calls the listener at each such event. Returns a function that stops it. */
  on<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void): () => void {
    const listeners = this.#listeners[name] ?? new Set<(value: Events[Name]) => void>();
    this.#listeners[name] = listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  /** The value of the next such event. It rejects if the client closes first. */
  next<Name extends keyof Events>(name: Name): Promise<Events[Name]> {
    return new Promise((resolve, reject) => {
      const stop = this.on(name, (value) => {
        this.#waits.delete(stop);
        stop();
        resolve(value);
      });
      this.#waits.set(stop, reject);
    });
  }

  /** @internal */
  protected rejectWaits(why: Error): void {
    for (const [stop, reject] of this.#waits) {
      stop();
      reject(why);
    }
    this.#waits.clear();
  }

  /** @internal */
  protected emit<Name extends keyof Events>(name: Name, value: Events[Name]): void {
    for (const listener of [...(this.#listeners[name] ?? [])]) listener(value);
  }
}
