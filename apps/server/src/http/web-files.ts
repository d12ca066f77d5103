import type { IncomingMessage, ServerResponse } from "node:http";
import { parseRoomPath } from "@arcade/protocol/server";
import sirv from "sirv";

/** Sent with every answer. The page loads from, and talks to, this server alone. */
export const SECURITY_HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  // A private room's link is its only key.
  "Referrer-Policy": "no-referrer",
  "Cross-Origin-Resource-Policy": "same-origin",
};

/** Plain names only: nothing hidden, escaped or above the folder. */
const FILE_PATH = /^(\/\w[\w.-]*)+$/;

/**
 * The site's files that a path may mean. The page names its files relatively, so that it works under a prefix, and
 * from a room's link it asks for them under `/r/` or `/r/CODE/`.
 */
export function listWebFiles(path: string): string[] {
  if (path === "/" || parseRoomPath(path)?.prefix === "") return ["/index.html"];
  const files = new Set([path.replace(/^\/r(?=\/)/i, ""), path.replace(/^\/r\/[^/]+/i, "")]);
  return [...files].filter((file) => FILE_PATH.test(file));
}

/** Sends one of the site's files. Returns false, having sent nothing, if there is no such file. */
export type SendFile = (file: string, request: IncomingMessage, response: ServerResponse) => boolean;

export function openSite(folder: string): SendFile {
  // `dev` looks on the disk at each request, so a rebuild under a running server cannot leave it with stale lengths.
  const files = sirv(folder, { dev: true, etag: true, gzip: true, extensions: [] });
  return (file, request, response) => {
    let found = true;
    request.url = file;
    // sirv would cut the file to a range without checking it, and these files are too small to need one.
    delete request.headers.range;
    files(request, response, () => {
      found = false;
    });
    return found;
  };
}
