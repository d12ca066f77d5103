import { spawnSync } from "node:child_process";
import { Console } from "node:console";
import { realpathSync, statSync } from "node:fs";
import { Session } from "node:inspector";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { messageOf, UsageError } from "../command/errors.js";
import { claimInput } from "../command/file-claims.js";
import { readChunks } from "../command/files.js";

/** A user's ES module, such as a coach or a bot. */
export interface UserModule {
  /** By this another thread or process can load it too. */
  readonly url: URL;
  /** The default export. Whoever calls it must check what it returns. */
  readonly run: (...args: unknown[]) => unknown;
}

function isFunction(value: unknown): value is UserModule["run"] {
  return typeof value === "function";
}

/** ":LINE" where the failure lies in the file itself, else nothing. */
export function findLine(error: unknown, file: string): string {
  const lineAfter = (name: string, text = ""): string | undefined => /^\d+/.exec(text.split(`${name}:`)[1] ?? "")?.[0];
  let line = error instanceof Error ? lineAfter(pathToFileURL(file).href, error.stack) : undefined;
  // An import's syntax error has no position; Node's own check tells it, and runs nothing.
  if (error instanceof SyntaxError) {
    line ??= lineAfter(file, spawnSync(process.execPath, ["--check", file], { encoding: "utf8" }).stderr);
  }
  return line ? `:${line}` : "";
}

/** What a user's module imports is read by the command too. Only V8's debugger lists scripts, and only the cache JSON. */
function claimLoadedScripts(): void {
  const urls: string[] = [];
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => urls.push(params.url));
  session.post("Debugger.enable");
  session.disconnect();
  const scripts = urls.filter((url) => url.startsWith("file:")).map((url) => fileURLToPath(url));
  for (const path of [...scripts, ...Object.keys(createRequire(import.meta.url).cache)]) {
    claimInput(path, statSync(path, { bigint: true, throwIfNoEntry: false }));
  }
}

/**
 * Imports a module whose default export is a function, or throws a `UsageError` that names the file and the cause.
 * `noun` is what the file should hold, such as "coach". From then on `console` writes to standard error, so that a
 * user's `console.log` cannot spoil a command's output.
 */
export async function loadUserModule(path: string, noun: string): Promise<UserModule> {
  // An import's own words for a missing file or a folder speak of our bundle.
  for (const _ of readChunks(path)) break;
  const file = realpathSync(path);
  const url = pathToFileURL(file);
  globalThis.console = new Console(process.stderr);
  const loaded: { readonly default?: unknown } = await import(url.href).catch((cause: unknown) => {
    const kind = cause instanceof SyntaxError ? "syntax error: " : "";
    throw new UsageError(`${path}${findLine(cause, file)}: cannot load the ${noun}: ${kind}${messageOf(cause)}`, {
      cause,
    });
  });
  claimLoadedScripts();
  if (isFunction(loaded.default)) return { url, run: loaded.default };
  throw new UsageError(
    `${path} has no function as its default export; write "export default function ${noun}(view) {...}"`,
  );
}
