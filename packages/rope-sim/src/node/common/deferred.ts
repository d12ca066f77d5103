/** A promise that is settled from outside. Only the first word counts, and a rejection may go unheard. */
export class Deferred<Value> {
  resolve: (value: Value) => void = () => {};
  reject: (reason: unknown) => void = () => {};
  readonly promise: Promise<Value> = new Promise((resolve, reject) => {
    this.resolve = resolve;
    this.reject = reject;
  });

  constructor() {
    this.promise.catch(() => {});
  }
}
