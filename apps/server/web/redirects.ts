import { roomLink, type SocketClass } from "@arcade/protocol";

function redirectIn(data: unknown): string | undefined {
  if (typeof data !== "string" || !data.includes('"redirect"')) return undefined;
  try {
    const { type, url, room } = JSON.parse(data);
    return type === "redirect" ? roomLink(url, encodeURIComponent(room)) : undefined;
  } catch {
    // The client reads the same frame next, and reports it.
    return undefined;
  }
}

/** A socket that hands a redirect to `go`, not to the client: the CSP lets a page talk only to its own server. */
export function navigatingSocket(go: (link: string) => void): SocketClass {
  return class extends WebSocket {
    constructor(url: string) {
      super(url);
      this.addEventListener("message", (event) => {
        const link = redirectIn(event.data);
        if (!link) return;
        event.stopImmediatePropagation();
        go(link);
      });
    }
  };
}
