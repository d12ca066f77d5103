import type { IncomingMessage, ServerResponse } from "node:http";
import sirv from "sirv";

/** Sent with every answer. The page loads from, and talks to, this server alone. */
export const SECURITY_HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  // A private room's link is its only key.
  "Referrer-Policy": "no-referrer",
  "Cross-Origin-Resource-Policy": "same-origin",
};

/** The browser client's file for a path. The page names its assets relatively, so that it works under a prefix. */
export function findWebFile(path: string): string | undefined {
  if (/^\/(r\/[\w-]+\/?)?$/.test(path)) return "/index.html";
  return /^(?:\/r(?:\/[\w-]+)?)?(\/assets\/\w+\.\w+)$/.exec(path)?.[1];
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
