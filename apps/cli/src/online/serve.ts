import { DEFAULT_PORT } from "@arcade/protocol";
import { type RunningServer, SERVER_SETTINGS, ServerError, type ServerOptions, startServer } from "@arcade/server";
import type { Command } from "commander";
import { UsageError } from "../command/errors.js";
import { jsonOption, readSettings, repeatable, wholeNumber, withExamples, withSettings } from "../command/options.js";
import { print, printJson } from "../command/output.js";
import { SIGNALS } from "../command/shell.js";

interface ServeFlags {
  port?: number;
  host?: string;
  allowOrigin?: string[];
  trustProxy?: boolean;
  redis?: string;
  publicUrl?: string;
  set?: string[];
  quiet?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .option("--port <port>", `0 takes any free one (default: ${DEFAULT_PORT})`, wholeNumber(0, 65_535))
    .option("--host <host>", "where to listen; 0.0.0.0 lets other machines in (default: this machine only)")
    .option("--allow-origin <origin>", "also let in pages from this origin (repeatable)", repeatable)
    .option("--trust-proxy", "believe the forwarding headers of a proxy in front")
    .option("--redis <url>", "share the room list with other servers; needs --public-url")
    .option("--public-url <url>", "the address at which players reach this server")
    .option("--quiet", "write no JSON log to standard error")
    .addOption(jsonOption())
    .action((flags: ServeFlags) => serve(flags));
  withExamples(
    withSettings(command, SERVER_SETTINGS),
    "arcade serve --host 0.0.0.0 --set maxRooms=20",
    "arcade serve --redis redis://localhost --public-url https://one.example.org",
  );
}

function optionsOf({ port, host, allowOrigin, trustProxy, redis, publicUrl, set }: ServeFlags): ServerOptions {
  const settings = readSettings(SERVER_SETTINGS, set);
  return { port: port ?? DEFAULT_PORT, host, allowOrigins: allowOrigin, trustProxy, redis, publicUrl, settings };
}

async function start(options: ServerOptions): Promise<RunningServer> {
  try {
    return await startServer(options);
  } catch (error) {
    throw error instanceof ServerError ? new UsageError(error.message) : error;
  }
}

/** The listeners stay, as npm passes on a Ctrl-C that the terminal has sent already. */
function firstSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
  });
}

function announce({ url, addresses }: RunningServer): void {
  print(`Arcade is serving at ${url}`);
  if (addresses.length === 0) print("Only this machine can reach it. --host 0.0.0.0 lets others in.");
  for (const address of addresses) print(`Address to share: ${address}`);
  print(`To play: arcade join ${addresses[0] ?? url}\nCtrl-C stops the server.`);
}

async function serve(flags: ServeFlags): Promise<void> {
  const server = await start({ ...optionsOf(flags), log: flags.quiet ? undefined : process.stderr });
  const stopped = firstSignal();
  if (flags.json) printJson({ url: server.url, addresses: server.addresses });
  else announce(server);
  await stopped;
  await server.close();
}
