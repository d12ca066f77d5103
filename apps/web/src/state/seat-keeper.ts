import * as v from "valibot";
import { listKeys, readJson, readText, writeText } from "../common/storage.js";

const PREFIX = "arcade-seat-1:";
/** The key of the seat that this tab had before a reload. A duplicated tab inherits it. */
const OWN_KEY = "arcade-own-seat";
/** A tab that is silent for this long has crashed or is frozen, and its person is now here. */
const ANSWER_MS = 1500;
/** Far longer than a server holds any seat. */
const KEPT_MS = 24 * 60 * 60 * 1000;

const seatSchema = v.object({ room: v.string(), token: v.string(), vacated: v.boolean(), savedAt: v.number() });

/**
 * Keeps this tab's token where a later tab can find it, so that a reload or a reopened link gets the seat back, but
 * never from a tab that still plays. Web Locks would do this, but a page on plain http has none.
 */
export class SeatKeeper {
  private readonly key = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  private readonly tabs = new BroadcastChannel("arcade-seats");
  private room: string | null = null;
  private token: string | null = null;

  constructor() {
    this.tabs.addEventListener("message", ({ data }) => {
      if (data === `anyone in ${this.key}`) this.tabs.postMessage(`here in ${this.key}`);
    });
    addEventListener("pagehide", () => this.save(true));
  }

  /** Takes over a seat in this room that no open tab has, this tab's own first, and gives its token. */
  async claim(room: string): Promise<string | undefined> {
    const own = readText("tab", OWN_KEY);
    const seats = this.listSeats().filter((seat) => seat.room === room && seat.key !== this.key);
    seats.sort((a, b) => Number(b.key === own) - Number(a.key === own) || b.savedAt - a.savedAt);
    for (const { key, token, vacated } of seats) {
      if (!vacated && (await this.isTaken(key))) continue;
      writeText("browser", key, undefined);
      this.token = token;
      this.hold(room);
      return token;
    }
    return undefined;
  }

  /** With null, this tab is in no room. */
  hold(room: string | null): void {
    this.room = room;
    this.save(false);
  }

  renew(token: string): void {
    this.token = token;
    this.save(false);
  }

  private save(vacated: boolean): void {
    const { room, token } = this;
    const seat = room && token ? JSON.stringify({ room, token, vacated, savedAt: Date.now() }) : undefined;
    writeText("browser", this.key, seat);
    if (seat) writeText("tab", OWN_KEY, this.key);
  }

  /** Also clears out the seats that nobody came back for. */
  private listSeats(): (v.InferOutput<typeof seatSchema> & { key: string })[] {
    return listKeys("browser", PREFIX).flatMap((key) => {
      const seat = readJson("browser", key, seatSchema);
      if (seat && Date.now() - seat.savedAt < KEPT_MS) return [{ ...seat, key }];
      writeText("browser", key, undefined);
      return [];
    });
  }

  private isTaken(key: string): Promise<boolean> {
    const signal = AbortSignal.timeout(ANSWER_MS);
    return new Promise((resolve) => {
      signal.addEventListener("abort", () => resolve(false));
      this.tabs.addEventListener("message", ({ data }) => data === `here in ${key}` && resolve(true), { signal });
      this.tabs.postMessage(`anyone in ${key}`);
    });
  }
}
