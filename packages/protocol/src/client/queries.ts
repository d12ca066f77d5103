import type { ClientMessage } from "../messages/client-messages.js";
import { Refusal } from "../messages/refusals.js";
import type { Dialer } from "./dialer.js";
import { PendingReply } from "./pending-reply.js";

/** Open questions of one kind, by what their answers name. A new connection is asked them again. */
export class Queries<Key, Value> {
  private readonly open = new Map<Key, PendingReply<Value>>();

  constructor(
    private readonly dialer: Dialer,
    private readonly phrase: (key: Key) => ClientMessage,
    /** What an answer of null means. */
    private readonly missing: Refusal,
  ) {}

  ask(key: Key): Promise<Value> {
    const reply = this.open.get(key) ?? new PendingReply<Value>();
    this.open.set(key, reply);
    const promise = reply.wait().finally(() => reply.awaited || this.open.delete(key));
    if (this.dialer.connection?.ready) this.send(key);
    else if (this.dialer.status.state === "closed") this.dialer.start();
    return promise;
  }

  askAgain(): void {
    for (const key of this.open.keys()) this.send(key);
  }

  answer(key: Key, value: Value | null): void {
    if (value === null) this.open.get(key)?.reject(this.missing);
    else this.open.get(key)?.resolve(value);
  }

  /** Returns whether any question was open. */
  reject(why: Refusal): boolean {
    for (const reply of this.open.values()) reply.reject(why);
    return this.open.size > 0;
  }

  private send(key: Key): void {
    if (this.dialer.send(this.phrase(key))) return;
    this.open.get(key)?.reject(new Refusal("unavailable", "This server is too old to answer that: update it."));
  }
}
