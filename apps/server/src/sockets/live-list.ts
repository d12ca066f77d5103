import type { AddressLimits } from "../limits/address-limits.js";
import { TokenBucket } from "../limits/token-bucket.js";
import type { WorkQueue } from "../limits/work-queue.js";
import type { Lobby } from "../lobby/lobby.js";
import type { Session } from "../lobby/session.js";
import type { Connection } from "./connection.js";

/** Requests in a row that are each answered at once. */
const LIST_BURST = 5;

interface Reader {
  readonly session: Session;
  readonly answers: TokenBucket;
  /** The last list that they were sent, or null while they are owed one. */
  last: string | null;
}

/** Keeps the room list current for those who asked for it and are in no room. */
export class LiveList {
  private readonly readers = new Map<Connection, Reader>();
  private readonly timer: NodeJS.Timeout;
  private updating = false;

  constructor(
    private readonly lobby: Lobby,
    private readonly limits: AddressLimits,
    private readonly workQueue: WorkQueue,
  ) {
    this.timer = setInterval(() => void this.update(), lobby.settings.listSeconds * 1000);
  }

  /** Requests that come too fast share one answer, at the next update. */
  async subscribe(connection: Connection, session: Session): Promise<void> {
    const answers =
      this.readers.get(connection)?.answers ?? new TokenBucket(1 / this.lobby.settings.listSeconds, LIST_BURST);
    const atOnce = answers.take() && (await this.limits.take("list", connection.address));
    const last = atOnce ? await this.text() : null;
    this.readers.set(connection, { session, answers, last });
    if (last !== null) connection.write(last);
  }

  unsubscribe(connection: Connection): void {
    this.readers.delete(connection);
  }

  close(): void {
    clearInterval(this.timer);
  }

  private async update(): Promise<void> {
    if (this.readers.size === 0 || this.updating) return;
    this.updating = true;
    try {
      // Whoever is answered from here on gets a later list, which this one must not replace.
      const readers = [...this.readers];
      const text = await this.text();
      for (const [connection, reader] of readers) {
        const isDue = reader.last === null || (reader.last !== text && !reader.session.room);
        if (!isDue || !connection.ready || this.readers.get(connection) !== reader) continue;
        reader.last = text;
        connection.write(text);
        await this.workQueue.wait();
      }
    } catch (error) {
      this.lobby.emit({ type: "fault", error });
    }
    this.updating = false;
  }

  private async text(): Promise<string> {
    return JSON.stringify({ type: "rooms", rooms: await this.lobby.list() });
  }
}
