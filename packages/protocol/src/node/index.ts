// What Node loads in place of ../index.ts: the same exports, since Node 20 lacks only a WebSocket.
import { WebSocket } from "ws";
import { type ClientOptions, Client as PortableClient } from "../index.js";

export * from "../index.js";

/** The client, with the `ws` package's WebSocket unless it is given another. */
export class Client extends PortableClient {
  constructor(options: ClientOptions) {
    super({ ...options, WebSocket: options.WebSocket ?? WebSocket });
  }
}
