import { roomInfoSchema } from "@arcade/protocol/server";
import * as v from "valibot";
import { ServerError, type ServerSettings } from "../config/settings.js";
import type { Directory, Listing } from "./directory.js";
import { RedisLink } from "./redis-link.js";

/** The number is the format's version: servers that store rooms differently do not see each other. */
const PREFIX = "arcade:1";
/** A set of room codes, which spares a scan of the whole database. Only a room's own key says that it is alive. */
const CODES = `${PREFIX}:rooms`;
const formatKey = (code: string): string => `${PREFIX}:room:${code}`;
/** No room has this code. */
const PROBE = "?";

const entrySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ room: roomInfoSchema, url: v.pipe(v.string(), v.url(), v.regex(/^https?:\/\/[!-~]+$/)) }),
);

function parseEntry(code: string, entry: unknown): Listing | undefined {
  const parsed = v.safeParse(entrySchema, entry);
  return parsed.success && parsed.output.room.code === code ? parsed.output : undefined;
}

const readItems = (answer: unknown): unknown[] => (Array.isArray(answer) ? answer : []);

type Lease = Pick<ServerSettings, "leaseSeconds" | "renewSeconds">;

/** Hears when Redis is lost, with the reason, and when it is back. */
export type RedisListener = (change: { readonly up: boolean; readonly reason?: string }) => void;

/** The directory that several servers share. Each room is a key that expires unless its server renews it. */
export class RedisDirectory implements Directory {
  private readonly own = new Map<string, Listing>();
  private listener: RedisListener | undefined;
  private link: RedisLink;
  private timer: NodeJS.Timeout | undefined;
  /** Why Redis is down, while it is. */
  private failure: string | undefined;
  /** The last list by its entries' text, since checking hundreds of them takes as long as many ticks. */
  private parsed = new Map<string, Listing | undefined>();
  private closed = false;

  private constructor(
    private readonly url: string,
    private readonly lease: Lease,
  ) {
    this.link = this.newLink();
  }

  /** Throws a {@link ServerError} unless Redis takes writes now, so that a wrong URL, password or role shows at the start. */
  static async open(url: string, lease: Lease, listener?: RedisListener): Promise<RedisDirectory> {
    // No message holds the whole URL, which may have a password in it.
    if (!URL.canParse(url) || !/^rediss?:\/\/[^/]+(\/\d*)?$/.test(url) || !isDecodable(url)) {
      throw new ServerError("the Redis URL must look like redis://[USER:PASSWORD@]HOST[:PORT][/DB], or rediss://...");
    }
    const directory = new RedisDirectory(url, lease);
    await directory.connect();
    if (!directory.link.ready) throw new ServerError(`cannot use Redis at ${new URL(url).host}: ${directory.failure}`);
    directory.listener = listener;
    directory.renewLater();
    return directory;
  }

  async publish(listing: Listing): Promise<void> {
    const { code } = listing.room;
    this.own.set(code, listing);
    const leaseMs = String(Math.ceil(this.lease.leaseSeconds * 1000));
    await Promise.all([
      this.link.send("SET", formatKey(code), JSON.stringify(listing), "PX", leaseMs),
      this.link.send("SADD", CODES, code),
    ]);
  }

  async withdraw(code: string): Promise<void> {
    if (!this.own.delete(code)) return;
    await Promise.all([this.link.send("DEL", formatKey(code)), this.link.send("SREM", CODES, code)]);
  }

  async list(): Promise<Listing[]> {
    // Sorted, since a set has no order and a lobby's rows should keep their places.
    const codes = readItems(await this.link.send("SMEMBERS", CODES))
      .map(String)
      .sort();
    if (codes.length === 0) return [];
    const entries = readItems(await this.link.send("MGET", ...codes.map(formatKey)));
    // If a late renewal crosses this, the next one adds the code again.
    const expired = codes.filter((_, index) => entries[index] === null);
    if (expired.length > 0) await this.link.send("SREM", CODES, ...expired);
    const known = this.parsed;
    this.parsed = new Map(
      codes.map((code, index) => {
        const key = `${code} ${entries[index]}`;
        return [key, known.get(key) ?? parseEntry(code, entries[index])];
      }),
    );
    return [...this.parsed.values()].filter((listing) => listing !== undefined);
  }

  async find(code: string): Promise<Listing | undefined> {
    const [entry] = readItems(await this.link.send("MGET", formatKey(code)));
    return parseEntry(code, entry);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    for (const code of [...this.own.keys()]) void this.withdraw(code);
    // Answers come in order, so this waits for every withdrawal, also those made just before the call.
    await this.link.send("PING");
    this.link.end();
  }

  /** Tries each command that the directory needs: a replica, or a user with too few rights, answers a ping too. */
  private async connect(): Promise<void> {
    const link = this.link;
    await link.connect();
    await Promise.all([
      link.send("SET", formatKey(PROBE), "", "PX", "1000"),
      link.send("SADD", CODES, PROBE),
      link.send("SMEMBERS", CODES),
      link.send("MGET", formatKey(PROBE)),
      link.send("SREM", CODES, PROBE),
      link.send("DEL", formatKey(PROBE)),
    ]);
  }

  private newLink(): RedisLink {
    return new RedisLink(this.url, (reason: string) => this.report(reason));
  }

  private report(failure: string | undefined): void {
    const changed = (failure === undefined) !== (this.failure === undefined);
    this.failure = failure;
    if (changed) this.listener?.({ up: failure === undefined, reason: failure });
  }

  private renewLater(): void {
    if (!this.closed) this.timer = setTimeout(() => this.renew(), this.lease.renewSeconds * 1000);
  }

  /** Writes whole entries, so that a Redis which came back empty is filled again. */
  private async renew(): Promise<void> {
    if (!this.link.ready) {
      this.link = this.newLink();
      await this.connect();
    }
    await Promise.all([...this.own.values()].map((listing) => this.publish(listing)));
    if (this.link.ready) this.report(undefined);
    this.renewLater();
  }
}

/** The client decodes the user and the password, and throws on a stray `%`. */
function isDecodable(url: string): boolean {
  try {
    decodeURIComponent(url);
    return true;
  } catch {
    return false;
  }
}
