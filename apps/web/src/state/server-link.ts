import { describeStatus } from "@arcade/play/lobby";
import { Client, type ClientStatus, type RoomInfo } from "@arcade/protocol";
import { signal } from "@preact/signals";
import { SITE } from "./routes.js";

const HEALTH_TIMEOUT_MS = 4000;
const HEALTH_RETRY_MS = 1000;

/** What is behind the page's address. */
type Host = "server" | "static" | "away";

/**
 * Firefox makes each socket after a failed one wait longer, up to a minute, so none is opened until a plain request
 * is answered. A static host answers with the site's own file of that name.
 */
export async function askHost(): Promise<Host> {
  try {
    const response = await fetch(`${SITE}/healthz`, {
      cache: "no-store",
      signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS),
    });
    if ((await response.text()).startsWith("static")) return "static";
    // A proxy may hide this path, but it says 5xx only for a server that is down.
    return response.status < 500 ? "server" : "away";
  } catch {
    return "away";
  }
}

/** What the link tells its owner. */
export interface LinkOwner {
  /** A client has been made, in place of any earlier one. */
  adopt(client: Client): void;
  /** The room is on the server of this link, to which the page's CSP lets it open no socket. */
  redirect(link: string): void;
}

/** The page's line to its server, if it has one. */
export class ServerLink {
  /** What the first requests found. Null until one has ended. */
  readonly host = signal<Host | null>(null);
  readonly status = signal<ClientStatus | null>(null);
  readonly rooms = signal<readonly RoomInfo[]>([]);
  private readonly answered = this.waitForServer();
  private current: { readonly client: Client; readonly name: string } | null = null;

  constructor(private readonly owner: LinkOwner) {}

  /** What the page can offer. Null until that is known. */
  get mode(): "online" | "away" | "static" | null {
    const host = this.host.value;
    if (host !== "server") return host;
    return this.trouble ? "away" : "online";
  }

  /** What keeps the page from its server, in a sentence, or "". */
  get trouble(): string {
    if (this.host.value === "away") return "The server is not answering. Still trying…";
    const status = this.status.value;
    return !status || status.state === "connected" || status.state === "connecting" ? "" : describeStatus(status);
  }

  /** Resolves once there is a server. A connection keeps the name that it began with, so it may take a new client. */
  async getClient(name: string, token?: string): Promise<Client> {
    await this.answered;
    const old = this.current;
    if (old?.name === name && token === undefined) return old.client;
    const client = new Client({
      url: SITE,
      name,
      token,
      retrySeconds: Infinity,
      redirect: (link) => this.owner.redirect(link),
      beforeRedial: async () => {
        if ((await askHost()) !== "server") throw new Error("The server is not answering.");
      },
    });
    this.current = { client, name };
    old?.client.close();
    client.on("rooms", (rooms) => {
      this.rooms.value = rooms;
    });
    client.on("status", (status) => {
      if (client === this.current?.client) this.status.value = status;
    });
    this.owner.adopt(client);
    return client;
  }

  /** On a static host it never resolves. */
  private waitForServer(): Promise<void> {
    return new Promise((resolve) => {
      const ask = async (): Promise<void> => {
        this.host.value = await askHost();
        if (this.host.value === "server") resolve();
        else if (this.host.value === "away") setTimeout(ask, HEALTH_RETRY_MS);
      };
      void ask();
    });
  }
}
