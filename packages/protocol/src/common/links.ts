import { cleanText } from "./text.js";

/** The port of an address that is typed with neither scheme nor port. */
export const DEFAULT_PORT = 8080;

/** What a room's code is made of. */
export const ROOM_CODE = /^[\w-]{1,64}$/;

/** Whether a host's name or address means "this machine", so that it is of no use to a friend. */
export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i.test(host);
}

/** Where a link leads. */
export interface Link {
  /** The server as a browser shows it, with no slash at the end: `http://host:8080`. */
  readonly server: string;
  /** Where its sockets connect: `ws://host:8080/ws`. */
  readonly socket: string;
  /** The room's code, or null for the lobby. */
  readonly room: string | null;
}

function parseAddress(text: string): URL | null {
  const bare = !text.includes("://");
  try {
    const url = new URL(bare ? `http://${text}` : text.replace(/^ws/i, "http"));
    if (bare && !/^[^/]*:\d+(\/|$)/.test(text)) url.port = String(DEFAULT_PORT);
    return /^https?:$/.test(url.protocol) ? url : null;
  } catch {
    return null;
  }
}

/** Reads a server's address or a room's link, with or without its scheme. Throws a `RangeError` for anything else. */
export function parseLink(text: string): Link {
  const url = parseAddress(text.trim());
  const path = url?.pathname.replace(/\/+$/, "") ?? "";
  const [tail = "", room = null] = /\/r(?:\/([^/]*)(?:\/log)?)?$|\/ws$/.exec(path) ?? [];
  if (!url || (room === null ? tail === "/r" : !ROOM_CODE.test(room))) {
    const example = `http://localhost:${DEFAULT_PORT}`;
    throw new RangeError(
      `"${cleanText(text)}" is not a server's address, such as ${example}, or a room's link, such as ${example}/r/CODE`,
    );
  }
  const server = url.origin + path.slice(0, path.length - tail.length);
  return { server, socket: `${server.replace(/^http/, "ws")}/ws`, room };
}

/** The link to send to a friend. A rope room's log is at this link plus `/log`. */
export function roomLink(server: string, room: string): string {
  return `${parseLink(server).server}/r/${room}`;
}
