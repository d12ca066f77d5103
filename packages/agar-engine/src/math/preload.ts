// A large world does not fit the processor's cache. A read that misses it takes ten times as long when the next step
// waits for it as when many are under way together. So hot loops first read, in one go, what a batch is going to need.

const sink = /* @__PURE__ */ new Int32Array(1);

/** Takes what a preload has read, or the compiler would drop the reads. */
export function discard(value: number): void {
  sink[0] = value;
}
