import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import type { ServerOptions } from "../config/options.js";
import { ServerError } from "../config/settings.js";

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(host);
}

/** What counts as one address. An IPv6 subscriber has a whole /64, and an IPv4 address has IPv6 spellings. */
export function networkOf(address = "unknown"): string {
  const [bare] = address.split("%");
  if (!ipaddr.isValid(bare)) return address;
  const ip = ipaddr.process(bare);
  if (!(ip instanceof ipaddr.IPv6) || ["loopback", "rfc6052"].includes(ip.range())) return ip.toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`)}/64`;
}

function webUrl(text: string): URL | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  return url && /^https?:$/.test(url.protocol) ? url : null;
}

/** Reads a URL among the options. Throws a {@link ServerError}. */
export function parseWebUrl(text: string, what: string): URL {
  const url = webUrl(text);
  if (url) return url;
  throw new ServerError(`${what} must be a URL such as https://games.example, not ${JSON.stringify(text)}`);
}

/** Tells from a request who is asking, and whether their page may. */
export class Access {
  readonly #origins: ReadonlySet<string>;
  readonly #trustProxy: boolean;
  readonly #onLoopback: boolean;
  readonly #hasPublicUrl: boolean;

  constructor({ allowOrigins = [], publicUrl, trustProxy = false, host }: ServerOptions) {
    const urls = allowOrigins.map((origin) => parseWebUrl(origin, "an allowed origin"));
    if (publicUrl !== undefined) urls.push(parseWebUrl(publicUrl, "the public URL"));
    this.#origins = new Set(urls.map((url) => url.origin));
    this.#trustProxy = trustProxy;
    this.#onLoopback = host === undefined || isLoopback(host);
    this.#hasPublicUrl = publicUrl !== undefined;
  }

  addressOf(request: IncomingMessage): string {
    // Some proxies add the client's port.
    const forwarded = (this.#forwarded(request, "x-forwarded-for") ?? "").replace(
      /^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/,
      "$1$2",
    );
    return networkOf(isIP(forwarded) ? forwarded : request.socket.remoteAddress);
  }

  allowsOrigin(request: IncomingMessage): boolean {
    const { origin, host } = request.headers;
    if (origin === undefined) return true;
    const page = webUrl(origin);
    if (!page) return false;
    if (this.#origins.has(page.origin)) return true;
    // A foreign page can point its own name at this server, and then its Origin and Host agree.
    const hasName = !isLoopback(page.hostname) && !isIP(page.hostname.replace(/^\[|\]$/g, ""));
    if (hasName && this.#knowsItsNames(request)) return false;
    const asked = this.#forwarded(request, "x-forwarded-host") ?? host ?? "";
    return webUrl(`${page.protocol}//${asked}`)?.origin === page.origin;
  }

  /** With no public URL, players may use any name that leads to the proxy, or to an interface other than loopback. */
  #knowsItsNames(request: IncomingMessage): boolean {
    const proxied = this.#forwarded(request, "x-forwarded-for") ?? this.#forwarded(request, "x-forwarded-host");
    return this.#hasPublicUrl || (this.#onLoopback && proxied === undefined);
  }

  /** Only the last entry is the proxy's own word; the client wrote any before it. */
  #forwarded(request: IncomingMessage, header: string): string | undefined {
    return this.#trustProxy ? request.headers[header]?.toString().split(",").at(-1)?.trim() : undefined;
  }
}
