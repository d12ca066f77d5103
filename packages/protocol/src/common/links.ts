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

/** A room's path, with what a sentence may have left after it: punctuation, as typed or escaped. */
const ROOM_PATH = /\/r\/([\w-]{1,64})(\/log(?:\/(\d{1,9}))?)?(?:[^\w%-]|%[\da-f]{2})*$/i;

/** What the path of a room's link names. */
interface RoomPath {
  /** What stands before `/r/`. */
  readonly prefix: string;
  readonly room: string;
  /** Present for the room's log: that of the finished match of this number, or else of the latest match. */
  readonly log?: { readonly number?: number };
}

/** Reads a path that ends in a room's code or its log, in any letter case. */
export function parseRoomPath(path: string): RoomPath | null {
  const found = ROOM_PATH.exec(path);
  if (!found) return null;
  const [, room, log, number] = found;
  return {
    prefix: path.slice(0, found.index),
    room: room.toLowerCase(),
    log: log ? { number: number ? Number(number) : undefined } : undefined,
  };
}

/**
 * Reads a server's address or a room's link, with or without its scheme. A link may be in capitals, or end in
 * punctuation. Throws a `RangeError` for anything else.
 */
export function parseLink(text: string): Link {
  const url = parseAddress(text.trim());
  const path = url?.pathname.replace(/\/+$/, "") ?? "";
  const { prefix = path.replace(/\/ws$/, ""), room = null } = parseRoomPath(path) ?? {};
  if (!url || (room === null && /\/r(\/[^/]*(\/log)?)?$/i.test(path))) {
    const example = `http://localhost:${DEFAULT_PORT}`;
    throw new RangeError(
      `"${cleanText(text)}" is not a server's address, such as ${example}, or a room's link, such as ${example}/r/CODE`,
    );
  }
  const server = url.origin + prefix;
  return { server, socket: `${server.replace(/^http/, "ws")}/ws`, room };
}

/** The link to send to a friend. A rope room's log is at this link plus `/log`. */
export function roomLink(server: string, room: string): string {
  return `${parseLink(server).server}/r/${room}`;
}

/** The file name of a room's log: of the finished match that has this number, or else of the latest. */
export function nameLog({ game, code }: Record<"game" | "code", string>, number?: number): string {
  return `${game}-${code}${number === undefined ? "" : `-${number}`}.log`;
}
