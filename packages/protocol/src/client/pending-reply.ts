import { Refusal } from "../messages/refusals.js";

/** Long enough for a reconnect and a redirect on a poor line. */
const PATIENCE_MS = 15_000;

/** A reply that is awaited from a server. Everyone who asks in the meantime shares it. */
export class PendingReply<Value> {
  private waiting: { resolve(value: Value): void; reject(why: Refusal): void }[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  get awaited(): boolean {
    return this.waiting.length > 0;
  }

  wait(): Promise<Value> {
    if (!this.awaited) {
      this.timer = setTimeout(() => this.reject(new Refusal("unreachable", "The server did not answer.")), PATIENCE_MS);
    }
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  resolve(value: Value): void {
    clearTimeout(this.timer);
    for (const { resolve } of this.waiting.splice(0)) resolve(value);
  }

  reject(why: Refusal): void {
    clearTimeout(this.timer);
    for (const { reject } of this.waiting.splice(0)) reject(why);
  }
}
