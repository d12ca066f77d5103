import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { cleanText } from "@arcade/protocol/internal";
import { type WebSocket, WebSocketServer } from "ws";
import { type Access, isLoopback } from "./access.js";
import { CLOSE, Connection } from "./connection.js";
import { Conversation, type Services } from "./conversation.js";
import type { Emit } from "./events.js";
import { pathOf } from "./routes.js";
import type { ServerSettings } from "./settings.js";

function deny(socket: Duplex, status: number, text: string): void {
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, "Connection: close", "Content-Type: text/plain"];
  socket.on("error", () => socket.destroy());
  socket.end([...head, `Content-Length: ${text.length}`, "", text].join("\r\n"), () => socket.destroy());
}

/** Lets WebSockets in, as far as their origin and the limits on connections allow. */
export class Sockets {
  readonly #server: WebSocketServer;
  readonly #services: Services;
  readonly #settings: ServerSettings;
  readonly #emit: Emit;
  readonly #access: Access;
  readonly #limitLoopback: boolean;
  readonly #connections = new Set<Connection>();
  readonly #perAddress = new Map<string, number>();
  #lastId = 0;

  constructor(services: Services, access: Access, limitLoopback: boolean) {
    this.#services = services;
    this.#settings = services.lobby.settings;
    this.#emit = services.lobby.emit;
    this.#access = access;
    this.#limitLoopback = limitLoopback;
    this.#server = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      perMessageDeflate: false,
      autoPong: false,
      maxPayload: this.#settings.messageBytes,
    });
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const address = this.#access.addressOf(request);
    if (pathOf(request) !== "/ws") deny(socket, 404, "Sockets connect at /ws.\n");
    else if (this.#access.allowsOrigin(request)) {
      this.#server.handleUpgrade(request, socket, head, (client: WebSocket) => this.#accept(client, address));
    } else {
      this.#emit({ type: "turned-away", address, reason: `origin ${cleanText(request.headers.origin ?? "")}` });
      deny(socket, 403, "This page's origin may not connect. The host can allow it with --allow-origin.\n");
    }
  }

  /** Tells every client at once, and resolves when their sockets are gone. */
  async close(): Promise<void> {
    this.#server.close();
    const connections = [...this.#connections];
    for (const connection of connections) {
      connection.send({ type: "shutdown" });
      connection.close(CLOSE.goingAway, "shutdown");
    }
    await Promise.all(connections.map(({ closed }) => closed));
  }

  #accept(socket: WebSocket, address: string): void {
    const { maxConnections, maxPerAddress } = this.#settings;
    const addressLimit = isLoopback(address) && !this.#limitLoopback ? maxConnections : maxPerAddress;
    const count = this.#perAddress.get(address) ?? 0;
    const full = this.#connections.size >= maxConnections;
    const connection = new Connection(++this.#lastId, address, socket, this.#settings, this.#emit);
    // Refused after the handshake, since a browser cannot read the answer to a failed one.
    if (full || count >= addressLimit) {
      const limit = full ? `${maxConnections} connections` : `${addressLimit} connections from one address`;
      connection.refuse("too-many-connections", `The server is at its limit of ${limit}. Try again later.`);
      connection.close(CLOSE.tryLater, "too-many-connections");
      return;
    }
    this.#connections.add(connection);
    this.#perAddress.set(address, count + 1);
    connection.listen(new Conversation(connection, this.#services, addressLimit));
    void connection.closed.then(() => this.#release(connection));
  }

  #release(connection: Connection): void {
    this.#connections.delete(connection);
    const count = (this.#perAddress.get(connection.address) ?? 1) - 1;
    if (count > 0) this.#perAddress.set(connection.address, count);
    else this.#perAddress.delete(connection.address);
  }
}
