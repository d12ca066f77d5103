import type { RunningServer, ServerOptions } from "./config/options.js";

export { SERVER_SETTINGS, ServerError, type ServerSettings } from "./config/settings.js";
export type { RunningServer, ServerOptions };

/** Starts a server, and resolves once it listens. Rejects with a `ServerError` if it cannot start as asked. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  // Loaded on demand, so that a command that only shows the settings does not pay for sockets, logs and metrics.
  return (await import("./assembly.js")).assemble(options);
}
