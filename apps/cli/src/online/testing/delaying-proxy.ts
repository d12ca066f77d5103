import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

export interface Delay {
  /** Each way. */
  readonly delayMs: number;
  /** Up to this much more, drawn anew for each chunk. */
  readonly jitterMs: number;
}

export interface Proxy {
  readonly url: string;
  /** Drops every connection, and refuses new ones until `mend`. */
  cut(): void;
  mend(): void;
}

/** Draws one chunk's delay after another, the same in every run. */
export function seededDelays({ delayMs, jitterMs }: Delay): () => number {
  let seed = 1;
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return delayMs + (seed / 2_147_483_647) * jitterMs;
  };
}

/** A slow line to a server on loopback. It keeps the order of bytes, as TCP does, and its jitter is seeded. */
export async function delayingProxy(target: string, delay: Delay): Promise<Proxy> {
  const sockets = new Set<Socket>();
  let isCut = false;
  const nextDelay = seededDelays(delay);
  const forward = (from: Socket, to: Socket): void => {
    let line: Promise<unknown> = Promise.resolve();
    const later = (deliver: () => void): void => {
      const due = new Promise((resolve) => setTimeout(resolve, nextDelay()));
      line = Promise.all([line, due]).then(deliver);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => from.destroy());
  };
  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(new URL(target).port), "127.0.0.1");
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = (): void => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("the proxy has no port");
  const mend = (): void => {
    isCut = false;
  };
  return { url: `http://127.0.0.1:${address.port}`, cut, mend };
}
