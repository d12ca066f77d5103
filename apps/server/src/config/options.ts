import type { GameTable } from "@arcade/rooms";
import type { ServerSettings } from "./settings.js";

/** Takes a log, one line of JSON for each write. */
export interface LogDestination {
  write(line: string): void;
  /** A stream's count of the bytes that it has yet to get rid of. */
  readonly writableLength?: number;
}

/** How to start a server. Every field may be left out. */
export interface ServerOptions {
  /** The interface to listen on; loopback by default. */
  readonly host?: string;
  /** 0, the default, takes any free port. */
  readonly port?: number;
  /** Origins of pages, besides the server's own, that may connect. */
  readonly allowOrigins?: readonly string[];
  /** Takes a client's address and the server's name from the forwarding headers of one proxy in front. */
  readonly trustProxy?: boolean;
  /** The URL of a Redis or Valkey that several servers share as their room directory. Needs `publicUrl`. */
  readonly redis?: string;
  /** The URL at which players reach this server. */
  readonly publicUrl?: string;
  /** The folder of the built web site. Without it there is no page. */
  readonly site?: string;
  /** Takes the place of the usual way to host these games, such as with one that records each round. */
  readonly games?: Partial<GameTable>;
  readonly settings?: Partial<ServerSettings>;
  /** Without it nothing is logged. */
  readonly log?: LogDestination;
}

/** A server that is listening. */
export interface RunningServer {
  /** Where this machine reaches the server, such as `http://127.0.0.1:3000`. */
  readonly url: string;
  /** The URLs to share with other machines; none while it listens on loopback with no public URL. */
  readonly addresses: readonly string[];
  /** Tells the clients, closes every room and stops listening. */
  close(): Promise<void>;
}
