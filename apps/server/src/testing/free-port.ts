import { once } from "node:events";
import { createServer } from "node:net";

/** A loopback port that nothing listens on, for a program that must be told its port. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = probe.address();
  await once(probe.close(), "close");
  if (typeof address !== "object" || !address) throw new Error("the probe has no port");
  return address.port;
}
