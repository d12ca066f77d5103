/** Named events that each carry one value. */
export class Emitter<Events> {
  readonly #listeners: { [Name in keyof Events]?: Set<(value: Events[Name]) => void> } = {};

  /** Calls the listener at each such event. Returns a function that stops it. */
  on<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void): () => void {
    const listeners = this.#listeners[name] ?? new Set<(value: Events[Name]) => void>();
    this.#listeners[name] = listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  /** The value of the next such event. */
  next<Name extends keyof Events>(name: Name): Promise<Events[Name]> {
    return new Promise((resolve) => {
      const stop = this.on(name, (value) => {
        stop();
        resolve(value);
      });
    });
  }

  /** @internal */
  protected emit<Name extends keyof Events>(name: Name, value: Events[Name]): void {
    for (const listener of [...(this.#listeners[name] ?? [])]) listener(value);
  }
}
