import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { onTestFinished } from "vitest";

const SUB_PATH = "/class/arcade/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves the built site's files under a sub-path, with no rewrites and no headers of ours. Gives its address. */
export async function startStaticHost(): Promise<string> {
  const server = createServer(async ({ url = "" }, response) => {
    const name = url.slice(SUB_PATH.length) || "index.html";
    const file = new URL(`../../dist/${name}`, import.meta.url);
    const body = url.startsWith(SUB_PATH) ? await readFile(file).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
}
