import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { isLoopback } from "@arcade/protocol/internal";
import { ServerError } from "../config/settings.js";

/** Time for a whole HTTP request, and for silence before one. None has a body. */
const REQUEST_MS = 10_000;
/** Sockets beyond the limit on clients: for pages, health checks, and telling a client that it is refused. */
const SPARE_SOCKETS = 1000;

/** An HTTP server that listens, and where it is reached. */
export interface Listening {
  readonly http: Server;
  readonly url: string;
  readonly addresses: string[];
}

function explain(error: unknown, host: string, port: number): string {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  if (code === "EADDRINUSE") return `port ${port} is in use: choose another with --port`;
  if (code === "EACCES") return `this user may not listen on port ${port}: choose one above 1023 with --port`;
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND" || code === "EAI_AGAIN") {
    return `${host} is not an address of this machine: --host 0.0.0.0 listens on all that it has`;
  }
  return `cannot listen on ${host}, port ${port}: ${error instanceof Error ? error.message : error}`;
}

/** Where this machine, and others, reach a server that is bound to `host`. */
export function listUrls(host: string, port: number, interfaces = networkInterfaces()): Omit<Listening, "http"> {
  const formatUrl = (address: string): string => `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
  if (host !== "0.0.0.0" && host !== "::")
    return { url: formatUrl(host), addresses: isLoopback(host) ? [] : [formatUrl(host)] };
  const addresses = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ internal, family }) => !internal && family === "IPv4")
    .map(({ address }) => formatUrl(address));
  return { url: formatUrl("127.0.0.1"), addresses };
}

/** Rejects with a {@link ServerError}. */
export async function listen(host: string, port: number, maxClients: number): Promise<Listening> {
  const http = createServer({ requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS / 2 });
  http.timeout = REQUEST_MS;
  http.maxConnections = maxClients + SPARE_SOCKETS;
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    throw new ServerError(explain(error, host, port));
  }
  const bound = http.address();
  if (bound === null || typeof bound === "string") throw new ServerError(`cannot listen on ${host}, port ${port}`);
  return { http, ...listUrls(bound.address, bound.port) };
}
