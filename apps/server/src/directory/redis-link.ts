import { isIP } from "node:net";
import { createClient } from "@redis/client";

/** Players wait for answers, so a Redis that takes longer counts as down. */
const ANSWER_MS = 1500;
/** Redis's `timeout` drops a connection that is silent, and can be as short as a second. */
const PING_MS = 500;

/** Node names the host in a TLS handshake only if told to, and an address is not allowed there. */
function tlsOptions(url: string): { tls: true; servername: string } | undefined {
  const { protocol, hostname } = new URL(url);
  const isAddress = hostname.startsWith("[") || isIP(hostname) !== 0;
  return protocol === "rediss:" && !isAddress ? { tls: true, servername: hostname } : undefined;
}

/** One connection to Redis, which ends for good at its first failure. No call waits longer than a player would. */
export class RedisLink {
  private readonly ended = new AbortController();
  private readonly client: ReturnType<typeof createClient>;
  private readonly onFailure: (reason: string) => void;
  private connected = false;

  constructor(url: string, onFailure: (reason: string) => void) {
    this.onFailure = onFailure;
    // The directory reconnects, since the client's own retries would neither notice a frozen Redis nor stop at once.
    this.client = createClient({
      url,
      pingInterval: PING_MS,
      socket: { reconnectStrategy: false, signal: this.ended.signal, ...tlsOptions(url) },
    });
    this.client.on("error", (error: unknown) => this.fail(error));
  }

  get ready(): boolean {
    return this.connected && !this.ended.signal.aborted;
  }

  async connect(): Promise<void> {
    const answer = await this.inTime(this.client.connect().then(() => this.client.ping()));
    this.connected = answer !== undefined;
  }

  /** Redis's answer, or undefined if there was none. */
  async send(...command: string[]): Promise<unknown> {
    return this.ready ? this.inTime(this.client.sendCommand(command)) : undefined;
  }

  end(): void {
    if (this.client.isOpen) this.client.destroy();
    this.ended.abort();
  }

  private inTime(answer: Promise<unknown>): Promise<unknown> {
    return new Promise((resolve) => {
      const giveUp = (error: unknown): void => {
        this.fail(error);
        resolve(undefined);
      };
      const timer = setTimeout(giveUp, ANSWER_MS, `no answer in ${ANSWER_MS} ms`);
      answer.then(resolve, giveUp).finally(() => clearTimeout(timer));
    });
  }

  private fail(error: unknown): void {
    if (this.ended.signal.aborted) return;
    this.end();
    // A name with several addresses fails with an AggregateError that has no message of its own.
    const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
    this.onFailure(cause instanceof Error ? cause.message : String(cause));
  }
}
