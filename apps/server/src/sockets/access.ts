import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { isLoopback } from "@arcade/protocol/internal";
import type { ServerOptions } from "../config/options.js";
import { ServerError } from "../config/settings.js";
import { findNetwork } from "../limits/network.js";

function readWebUrl(text: string): URL | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  return url && /^https?:$/.test(url.protocol) ? url : null;
}

/** Reads a URL among the options. Throws a {@link ServerError}. */
export function parseWebUrl(text: string, what: string): URL {
  const url = readWebUrl(text);
  if (url) return url;
  throw new ServerError(`${what} must be a URL such as https://games.example, not ${JSON.stringify(text)}`);
}

/** Tells from a request who is asking, and whether their page may. */
export class Access {
  private readonly origins: ReadonlySet<string>;
  private readonly trustProxy: boolean;
  private readonly onLoopback: boolean;
  private readonly hasPublicUrl: boolean;

  constructor({ allowOrigins = [], publicUrl, trustProxy = false, host }: ServerOptions) {
    const urls = allowOrigins.map((origin) => parseWebUrl(origin, "an allowed origin"));
    if (publicUrl !== undefined) urls.push(parseWebUrl(publicUrl, "the public URL"));
    this.origins = new Set(urls.map((url) => url.origin));
    this.trustProxy = trustProxy;
    this.onLoopback = host === undefined || isLoopback(host);
    this.hasPublicUrl = publicUrl !== undefined;
  }

  findAddress(request: IncomingMessage): string {
    // Some proxies add the client's port.
    const forwarded = (this.forwarded(request, "x-forwarded-for") ?? "").replace(
      /^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/,
      "$1$2",
    );
    return findNetwork(isIP(forwarded) ? forwarded : request.socket.remoteAddress);
  }

  allowsOrigin(request: IncomingMessage): boolean {
    const { origin, host } = request.headers;
    if (origin === undefined) return true;
    const page = readWebUrl(origin);
    if (!page) return false;
    if (this.origins.has(page.origin)) return true;
    // A foreign page can point its own name at this server, and then its Origin and Host agree.
    const hasName = !isLoopback(page.hostname) && !isIP(page.hostname.replace(/^\[|\]$/g, ""));
    if (hasName && this.knowsItsNames(request)) return false;
    const asked = this.forwarded(request, "x-forwarded-host") ?? host ?? "";
    return readWebUrl(`${page.protocol}//${asked}`)?.origin === page.origin;
  }

  /** With no public URL, players may use any name that leads to the proxy, or to an interface other than loopback. */
  private knowsItsNames(request: IncomingMessage): boolean {
    const proxied = this.forwarded(request, "x-forwarded-for") ?? this.forwarded(request, "x-forwarded-host");
    return this.hasPublicUrl || (this.onLoopback && proxied === undefined);
  }

  /** Only the last entry is the proxy's own word; the client wrote any before it. */
  private forwarded(request: IncomingMessage, header: string): string | undefined {
    return this.trustProxy ? request.headers[header]?.toString().split(",").at(-1)?.trim() : undefined;
  }
}
