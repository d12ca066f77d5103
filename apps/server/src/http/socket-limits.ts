import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { AddressLimits } from "../limits/address-limits.js";
import { findNetwork } from "../limits/network.js";
import { Tally } from "../limits/tally.js";
import { readPath } from "./routes.js";

/** A browser opens up to six sockets for a page, and one to play. */
const SOCKETS_PER_PERSON = 7;

/** Keeps one address from taking every socket that the server has, with requests that it never finishes. */
export function limitSockets(http: Server, limits: AddressLimits): void {
  const open = new Tally();
  const counted = new WeakSet<Socket>();
  http.on("connection", (socket: Socket) => {
    if (counted.has(socket)) return;
    counted.add(socket);
    const address = findNetwork(socket.remoteAddress);
    open.add(address, 1);
    socket.on("close", () => open.add(address, -1));
    if (open.count(address) > limits.share(address).connections * SOCKETS_PER_PERSON) socket.destroy();
  });
}

export function asksForGameSocket(request: IncomingMessage): boolean {
  return readPath(request) === "/ws" && request.headers.upgrade?.toLowerCase() === "websocket";
}

/** Node 20 gives up the socket at any `Upgrade` header. This hands it back, with the request as it is without one. */
export function declineUpgrade(http: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const { upgrade: _, ...headers } = request.headersDistinct;
  const lines = Object.entries(headers).flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}`));
  const text = [`${request.method} ${request.url} HTTP/${request.httpVersion}`, ...lines, "", ""].join("\r\n");
  socket.unshift(Buffer.concat([Buffer.from(text, "latin1"), head]));
  http.emit("connection", socket);
}
