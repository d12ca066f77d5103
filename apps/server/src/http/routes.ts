import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { nameLog } from "@arcade/protocol/internal";
import { parseRoomPath } from "@arcade/protocol/server";
import { REPORT_POINTS, WINDOW_SECONDS } from "../limits/address-limits.js";
import type { Lobby } from "../lobby/lobby.js";
import type { Services } from "../sockets/message-router.js";
import type { Metrics } from "../telemetry/metrics.js";
import { listWebFiles, SECURITY_HEADERS, type SendFile } from "./web-files.js";

interface HttpServices extends Services {
  readonly metrics: Metrics;
  readonly sendFile?: SendFile;
}

interface Answer {
  readonly status: number;
  readonly text: string;
  readonly headers?: OutgoingHttpHeaders;
}

const TOO_MANY: Answer = {
  status: 429,
  text: "Your address is asking too often. Wait a moment.\n",
  headers: { "Retry-After": WINDOW_SECONDS, Connection: "close" },
};

/** The path as it was sent. No route needs it decoded, so no escape can be malformed. */
export function readPath(request: IncomingMessage): string {
  return (request.url ?? "").split("?", 1)[0];
}

async function answerWithLog(code: string, number: number | undefined, lobby: Lobby): Promise<Answer> {
  const room = lobby.room(code);
  const text = room?.log(number);
  if (room && text !== undefined) {
    return {
      status: 200,
      text,
      headers: { "Content-Disposition": `attachment; filename="${nameLog(room.info, number)}"` },
    };
  }
  const owner = await lobby.findOwner(code);
  if (owner)
    return {
      status: 307,
      text: "",
      headers: { Location: `${owner}/r/${code}/log${number === undefined ? "" : `/${number}`}` },
    };
  if (room && number !== undefined) return { status: 404, text: "The room does not keep the log of that match.\n" };
  return { status: 404, text: "There is no room with a log that has that code. It may have closed.\n" };
}

/** The answer of the server's own routes, which come before the site's files. */
async function answerTo(request: IncomingMessage, lobby: Lobby, metrics: Metrics): Promise<Answer | undefined> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return { status: 405, text: "Only GET and HEAD are served.\n", headers: { Allow: "GET, HEAD" } };
  }
  const path = readPath(request);
  if (path === "/healthz") return { status: 200, text: "ok\n" };
  if (path === "/metrics") {
    return { status: 200, text: await metrics.text(), headers: { "Content-Type": metrics.contentType } };
  }
  const link = parseRoomPath(path);
  return link?.prefix === "" && link.log ? answerWithLog(link.room, link.log.number, lobby) : undefined;
}

function answerWithoutFile(files: readonly string[]): Answer {
  if (files.includes("/index.html")) {
    return { status: 200, text: "This Arcade server was built without its page. Give this address to: arcade join\n" };
  }
  return { status: 404, text: "There is nothing at this address.\n" };
}

/** Resolves, when its turn has come, to whether the request is to be answered. A health check always is, at once. */
async function admit(request: IncomingMessage, { limits, workQueue, access }: Services): Promise<boolean> {
  const path = readPath(request);
  if (path === "/healthz") return true;
  const points = path === "/metrics" || parseRoomPath(path)?.log ? REPORT_POINTS : 1;
  if (!(await limits.take("request", access.findAddress(request), points))) return false;
  await workQueue.wait();
  return true;
}

/** Answers a plain HTTP request. It never rejects. */
export async function serve(request: IncomingMessage, response: ServerResponse, services: HttpServices): Promise<void> {
  const { lobby, metrics } = services;
  try {
    const admitted = await admit(request, services);
    if (request.socket.destroyed) return;
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    const files = listWebFiles(readPath(request));
    const answer = admitted ? await answerTo(request, lobby, metrics) : TOO_MANY;
    if (!answer && files.some((file) => services.sendFile?.(file, request, response))) return;
    const { status, text, headers } = answer ?? answerWithoutFile(files);
    response.writeHead(status, {
      "Content-Type": "text/plain; charset=utf-8",
      "Cache-Control": "no-store",
      ...headers,
    });
    response.end(text);
  } catch (error) {
    lobby.emit({ type: "fault", error });
    response.destroy();
  }
}
