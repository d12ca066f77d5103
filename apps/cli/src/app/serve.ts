import { fileURLToPath } from "node:url";
import { DEFAULT_PORT } from "@arcade/protocol/internal";
import { hostAgar } from "@arcade/rooms/agar";
import { hostRace } from "@arcade/rooms/race";
import { type RunningServer, SERVER_SETTINGS, ServerError, type ServerOptions, startServer } from "@arcade/server";
import { type Command, Option } from "commander";
import { UsageError } from "../command/errors.js";
import { nameOption } from "../command/name-option.js";
import { jsonOption, readSettings, repeatable, wholeNumber, withExamples, withSettings } from "../command/options.js";
import { OutputFile } from "../command/output-file.js";
import { print, printJson, printNotice } from "../command/print.js";
import { guardExit, type Shell, SIGNALS } from "../command/shell.js";
import { Recordings, recordOption } from "../games/agar/commands/recordings.js";
import { searchInThread } from "../games/race/setup/room-searches.js";
import { GAMES } from "../games/table.js";
import { printableJson } from "../terminal/printable.js";

interface ServeFlags {
  port?: number;
  host?: string;
  allowOrigin?: string[];
  trustProxy?: boolean;
  redis?: string;
  publicUrl?: string;
  record?: string;
  recordLimit: number;
  set?: string[];
  quiet?: boolean;
  json?: boolean;
  play?: boolean;
  name?: string;
}

const LOG_DRAIN_MS = 1000;

export function define(command: Command, shell: Shell): void {
  command
    .option("--port <port>", `0 takes any free one (default: ${DEFAULT_PORT})`, wholeNumber(0, 65_535))
    .option("--host <host>", "where to listen; 0.0.0.0 lets other machines in (default: this machine only)")
    .option("--allow-origin <origin>", "also let in pages from this origin (repeatable)", repeatable)
    .option("--trust-proxy", "believe the forwarding headers of a proxy in front")
    .option("--redis <url>", "share the room list with other servers; needs --public-url")
    .option("--public-url <url>", "the address at which players reach this server")
    .addOption(recordOption("record every agar round, under this name or the next free one numbered after it"))
    .option("--record-limit <MiB>", "stop recording when those files take so much", wholeNumber(1, 2 ** 30), 1024)
    .option("--quiet", "write no JSON log to standard error")
    .addOption(jsonOption())
    .addOption(new Option("--play", "play on it in this terminal, with no log, until you leave").conflicts("json"))
    .addOption(nameOption("your name, with --play"))
    .action((flags: ServeFlags) => (flags.play ? host(flags, shell) : serve(flags)));
  withExamples(
    withSettings(command, SERVER_SETTINGS),
    "arcade serve --play --name Ada --host 0.0.0.0",
    "arcade serve --host 0.0.0.0 --set maxRooms=20",
    "arcade serve --redis redis://localhost --public-url https://one.example.org",
  );
}

function toServerOptions(flags: ServeFlags, tell: (message: string) => void): ServerOptions {
  const { port = DEFAULT_PORT, host, allowOrigin, trustProxy, redis, publicUrl, set } = flags;
  const settings = readSettings(SERVER_SETTINGS, set);
  const file = OutputFile.named("--record", flags.record);
  const record = file && new Recordings(file, { tell, limitMiB: flags.recordLimit }).next;
  const games = { agar: hostAgar({ record }), race: hostRace(searchInThread()) };
  const site = fileURLToPath(new URL("web/", import.meta.url));
  return { port, host, allowOrigins: allowOrigin, trustProxy, redis, publicUrl, site, games, settings };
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

/** Keeps standard error one JSON object a line, like the server's log there. */
function logNotice(notice: string): void {
  printNotice(printableJson({ level: "info", time: new Date().toISOString(), notice, msg: "recording" }));
}

async function serve(flags: ServeFlags): Promise<void> {
  const server = await start({
    ...toServerOptions(flags, flags.quiet ? printNotice : logNotice),
    log: flags.quiet ? undefined : process.stderr,
  });
  const stopped = firstSignal();
  if (flags.json) printJson({ url: server.url, addresses: server.addresses });
  else announce(server);
  await stopped;
  await server.close();
  // Lines of the log that wait for a reader who has gone to sleep must not keep the process.
  setTimeout(() => process.exit(), LOG_DRAIN_MS).unref();
}

/** Somebody who only wants to play does not mind which port it is. */
async function startOnAnyPort(flags: ServeFlags, shell: Shell): Promise<RunningServer> {
  const options = toServerOptions(flags, (message) => shell.tell(message));
  return flags.port === undefined ? start(options).catch(() => start({ ...options, port: 0 })) : start(options);
}

async function host(flags: ServeFlags, shell: Shell): Promise<void> {
  const { visit } = await import("../online/visit.js");
  const { withProfile } = await import("../profile/with-profile.js");
  await shell.screen(async (terminal) => {
    const server = await startOnAnyPort(flags, shell);
    // Links to rooms are made from this address, so it is the one that friends can use.
    const url = server.addresses[0] ?? server.url;
    const localUrl = flags.publicUrl ? server.url : url;
    // Ctrl-C exits at once, which leaves just the time to tell the guests.
    const stop = (): void => void server.close();
    const options = { url, localUrl, name: flags.name, games: GAMES, hosting: server.addresses };
    await guardExit(stop, () => withProfile(shell, (keeper) => visit(terminal, { ...options, keeper }))).finally(() =>
      server.close(),
    );
  });
}
