import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { cleanText } from "@arcade/protocol/internal";
import { type WebSocket, WebSocketServer } from "ws";
import { Tally } from "../limits/tally.js";
import { CLOSE, Connection } from "./connection.js";
import { MessageRouter, type Services } from "./message-router.js";

function deny(socket: Duplex, status: number, text: string): void {
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, "Connection: close", "Content-Type: text/plain"];
  socket.end([...head, `Content-Length: ${text.length}`, "", text].join("\r\n"), () => socket.destroy());
}

/** Lets WebSockets in, as far as their origin and the limits on connections allow. */
export class Sockets {
  private readonly server: WebSocketServer;
  private readonly connections = new Set<Connection>();
  private readonly perAddress = new Tally();
  private lastId = 0;

  constructor(private readonly services: Services) {
    this.server = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      perMessageDeflate: false,
      autoPong: false,
      // One message to a round of the event loop, so that a burst of them holds up no tick.
      allowSynchronousEvents: false,
      maxPayload: services.lobby.settings.messageBytes,
    });
  }

  async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const { lobby, limits, workQueue, access } = this.services;
    const address = access.findAddress(request);
    socket.on("error", () => socket.destroy());
    // What comes too often is not logged, or it could fill a disk.
    const withinRate = await limits.take("connect", address);
    await workQueue.wait();
    if (!access.allowsOrigin(request)) {
      const reason = `origin ${cleanText(request.headers.origin ?? "")}`;
      if (withinRate) lobby.emit({ type: "turned-away", address, reason });
      deny(socket, 403, "This page's origin may not connect. The host can allow it with --allow-origin.\n");
      return;
    }
    // Refused after the handshake, since a browser cannot read the answer to a failed one.
    this.server.handleUpgrade(request, socket, head, (client: WebSocket) => {
      if (withinRate) this.accept(client, address);
      else this.brushOff(client, socket);
    });
  }

  /** Tells every client at once, and resolves when their sockets are gone. */
  async close(): Promise<void> {
    this.server.close();
    const connections = [...this.connections];
    for (const connection of connections) {
      connection.send({ type: "shutdown" });
      connection.close(CLOSE.goingAway, "shutdown");
    }
    await Promise.all(connections.map(({ closed }) => closed));
  }

  private brushOff(client: WebSocket, socket: Duplex): void {
    const { settings, emit } = this.services.lobby;
    const code = "too-many-connections";
    const timer = setTimeout(() => socket.destroy(), settings.shutdownSeconds * 1000);
    client.on("error", () => socket.destroy()).on("close", () => clearTimeout(timer));
    client.send(
      JSON.stringify({ type: "refused", code, message: "Your address is connecting too often. Wait a moment." }),
    );
    client.close(CLOSE.tryLater, code);
    emit({ type: "refused", code });
  }

  private accept(socket: WebSocket, address: string): void {
    const { settings, emit } = this.services.lobby;
    const addressLimit = this.services.limits.share(address).connections;
    const full = this.connections.size >= settings.maxConnections;
    const connection = new Connection(++this.lastId, address, socket, settings, emit);
    if (full || this.perAddress.count(address) >= addressLimit) {
      const limit = full ? `${settings.maxConnections} connections` : `${addressLimit} connections from one address`;
      connection.turnAway("too-many-connections", `The server is at its limit of ${limit}. Try again later.`);
      return;
    }
    this.connections.add(connection);
    this.perAddress.add(address, 1);
    connection.listener = new MessageRouter(connection, this.services);
    void connection.closed.then(() => {
      this.connections.delete(connection);
      this.perAddress.add(address, -1);
    });
  }
}
