import type { RunningServer, ServerOptions } from "./options.js";
import { parseServerSettings, ServerError } from "./settings.js";

/** Starts a server, and resolves once it listens. Rejects with a {@link ServerError}. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  parseServerSettings(options.settings);
  throw new ServerError("this build cannot host rooms");
}
