import { GAME_MODULES } from "@arcade/rooms/games";
import type { RunningServer, ServerOptions } from "./config/options.js";
import { parseServerSettings, ServerError } from "./config/settings.js";
import { openDirectory } from "./directory/open-directory.js";
import { listen } from "./http/listening.js";
import { serve } from "./http/routes.js";
import { asksForGameSocket, declineUpgrade, limitSockets } from "./http/socket-limits.js";
import { openSite } from "./http/web-files.js";
import { AddressLimits } from "./limits/address-limits.js";
import { WorkQueue } from "./limits/work-queue.js";
import { Lobby } from "./lobby/lobby.js";
import { Access, parseWebUrl } from "./sockets/access.js";
import { LiveList } from "./sockets/live-list.js";
import { Sessions } from "./sockets/sessions.js";
import { Sockets } from "./sockets/sockets.js";
import type { Emit, ServerEvent } from "./telemetry/events.js";
import { logTo } from "./telemetry/logging.js";
import { Metrics } from "./telemetry/metrics.js";

function parsePublicUrl(publicUrl: string): string {
  const { origin, pathname } = parseWebUrl(publicUrl, "the public URL");
  return origin + pathname.replace(/\/+$/, "");
}

/** Puts a server together and starts it. A test may `observe` its events. */
export async function assemble(options: ServerOptions, observe?: Emit): Promise<RunningServer> {
  const { host = "127.0.0.1", port = 0 } = options;
  // Node takes an empty host for every interface, and an unset shell variable must not open the server to all.
  if (host.trim() === "") throw new ServerError("the host is empty: --host 0.0.0.0 listens on every interface");
  const settings = parseServerSettings(options.settings);
  const access = new Access(options);
  const publicUrl = options.publicUrl === undefined ? undefined : parsePublicUrl(options.publicUrl);

  const metrics = new Metrics();
  const log = options.log && logTo(options.log);
  const emit = (event: ServerEvent): void => {
    metrics.record(event);
    log?.(event);
    observe?.(event);
  };

  const directory = await openDirectory(options, settings, (change) => emit({ type: "directory", ...change }));
  const { http, url, addresses } = await listen(host, port, settings.maxConnections).catch(async (error: unknown) => {
    await directory.close();
    throw error;
  });
  const limits = new AddressLimits(settings, options.settings);
  const workQueue = new WorkQueue();
  const lobby = new Lobby(settings, emit, { ...GAME_MODULES, ...options.games }, directory, publicUrl ?? url, limits);
  const sessions = new Sessions(settings, emit, limits);
  const liveList = new LiveList(lobby, limits, workQueue);
  const sendFile = options.site === undefined ? undefined : openSite(options.site);
  const services = { lobby, sessions, liveList, limits, workQueue, access, metrics, sendFile };
  const sockets = new Sockets(services);
  // Behind a proxy, every socket is the proxy's.
  if (!options.trustProxy) limitSockets(http, limits);
  http.on("request", (request, response) => serve(request, response, services));
  http.on("upgrade", (request, socket, head) => {
    if (!asksForGameSocket(request)) declineUpgrade(http, request, socket, head);
    else sockets.upgrade(request, socket, head).catch((error: unknown) => emit({ type: "fault", error }));
  });
  http.on("error", (error: Error) => emit({ type: "fault", error }));
  emit({ type: "listening", url });

  async function stop(): Promise<void> {
    emit({ type: "stopping" });
    http.close();
    const socketsGone = sockets.close();
    liveList.close();
    lobby.close();
    sessions.close();
    await Promise.all([socketsGone, directory.close()]);
    http.closeAllConnections();
  }

  let stopping: Promise<void> | undefined;
  return { url, addresses: publicUrl ? [publicUrl] : addresses, close: () => (stopping ??= stop()) };
}
