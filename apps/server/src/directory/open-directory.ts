import type { ServerOptions } from "../config/options.js";
import { ServerError, type ServerSettings } from "../config/settings.js";
import { type Directory, MemoryDirectory } from "./directory.js";
import type { RedisListener } from "./redis-directory.js";

/** The directory that the options ask for. Redis's client is large, so it is loaded only here, and only if needed. */
export async function openDirectory(
  { redis, publicUrl }: ServerOptions,
  settings: ServerSettings,
  listener?: RedisListener,
): Promise<Directory> {
  if (redis === undefined) return new MemoryDirectory();
  if (publicUrl === undefined) {
    throw new ServerError("--redis needs --public-url, the address to which other servers send this server's players");
  }
  const { RedisDirectory } = await import("./redis-directory.js");
  return RedisDirectory.open(redis, settings, listener);
}
