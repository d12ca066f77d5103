import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { ServerOptions } from "./options.js";
import { ServerError } from "./settings.js";

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(host);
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
  readonly #loopbackOnly: boolean;

  constructor({ allowOrigins = [], publicUrl, trustProxy = false, host }: ServerOptions) {
    const urls = allowOrigins.map((origin) => parseWebUrl(origin, "an allowed origin"));
    if (publicUrl !== undefined) urls.push(parseWebUrl(publicUrl, "the public URL"));
    this.#origins = new Set(urls.map((url) => url.origin));
    this.#trustProxy = trustProxy;
    this.#loopbackOnly = !trustProxy && (host === undefined || isLoopback(host));
  }

  addressOf(request: IncomingMessage): string {
    const forwarded = this.#forwarded(request, "x-forwarded-for") ?? "";
    const address = isIP(forwarded) ? forwarded : (request.socket.remoteAddress ?? "unknown");
    return address.replace(/^::ffff:/, "");
  }

  allowsOrigin(request: IncomingMessage): boolean {
    const { origin, host } = request.headers;
    if (origin === undefined) return true;
    const page = webUrl(origin);
    if (!page) return false;
    if (this.#origins.has(page.origin)) return true;
    // A foreign page can point its own name at 127.0.0.1, and then its Origin and Host agree.
    if (this.#loopbackOnly && !isLoopback(page.hostname)) return false;
    const asked = this.#forwarded(request, "x-forwarded-host") ?? host ?? "";
    return webUrl(`${page.protocol}//${asked}`)?.origin === page.origin;
  }

  /** Only the last entry is the proxy's own word; the client wrote any before it. */
  #forwarded(request: IncomingMessage, header: string): string | undefined {
    return this.#trustProxy ? request.headers[header]?.toString().split(",").at(-1)?.trim() : undefined;
  }
}
