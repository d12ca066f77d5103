import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** For `allowErrors`: what Chromium logs while a line is cut or a server is away. */
export const NETWORK_ERRORS = /WebSocket connection|net::ERR_/;

/** The line between a page and its server, in a test's hands. */
export interface Relay {
  /** Open the page here, in place of the server's address. */
  readonly url: string;
  /** Drops every connection, and each new one until `mend`. */
  cut(): void;
  /** Holds back every byte until `mend`, with the connections left open. */
  stall(): void;
  mend(): void;
}

/** Relays to a server on loopback until the test ends. */
export async function startRelay(target: string): Promise<Relay> {
  const sockets = new Set<Socket>();
  let line: "open" | "cut" | "stalled" = "open";

  function forward(from: Socket, to: Socket): void {
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => to.write(chunk));
    from.on("error", () => to.destroy());
    from.on("close", () => {
      sockets.delete(from);
      to.end();
    });
    if (line === "stalled") from.pause();
  }

  function set(next: typeof line): void {
    line = next;
    for (const socket of sockets) {
      if (line === "cut") socket.destroy();
      else if (line === "stalled") socket.pause();
      else socket.resume();
    }
  }

  const server = createServer((near) => {
    if (line === "cut") return void near.destroy();
    const far = connect(Number(new URL(target).port), "127.0.0.1");
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    set("cut");
    server.close();
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cut: () => set("cut"),
    stall: () => set("stalled"),
    mend: () => set("open"),
  };
}
