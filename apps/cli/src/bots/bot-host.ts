// `bot-host FILE GAME`: the process in which a user's module runs. It hears what any other bot does.
import { spawnSync } from "node:child_process";
import { realpathSync, writeSync } from "node:fs";
import { Session } from "node:inspector";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { fileURLToPath, pathToFileURL } from "node:url";
import { messageOf } from "../command/errors.js";
import { ANSWERS, type BotGame, show } from "./answers.js";
import { importModule } from "./import-module.js";
import { MODULE_CALLS, type PrepareCall } from "./module-calls.js";

/** One line from the host: for the loading, the `files` that were read; for a turn, the `answer`; or else a `fault`. */
export interface HostReport {
  readonly files?: readonly string[];
  readonly answer?: unknown;
  readonly fault?: string;
  /** ":LINE", if the fault lies in the module's own file. */
  readonly line?: string;
}

const [LOG, REPORTS] = [2, 3];
const NEVER = Symbol();

function report(message: HostReport): void {
  writeSync(REPORTS, `${JSON.stringify(message)}\n`);
}

/** Node's own streams would queue without end what a loop prints; this one waits for the reader. */
function sendPrintsToLog(): void {
  const value = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      writeSync(LOG, chunk);
      done();
    },
  });
  Object.defineProperties(process, { stdout: { value }, stderr: { value } });
}

function lineAfter(name: string, text = ""): string {
  return /^:\d+/.exec(text.split(name)[1] ?? "")?.[0] ?? "";
}

function findLine(error: unknown, file: string): string {
  return error instanceof Error ? lineAfter(pathToFileURL(file).href, error.stack) : "";
}

/** What a module imports must not be replaced by an output. Only V8's debugger lists scripts, and only the cache JSON. */
function listLoadedFiles(): string[] {
  const urls: string[] = [];
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => urls.push(params.url));
  session.post("Debugger.enable");
  session.disconnect();
  const scripts = urls.filter((url) => url.startsWith("file:")).map((url) => fileURLToPath(url));
  return [...scripts, ...Object.keys(createRequire(import.meta.url).cache)];
}

function explainLoading(error: unknown, path: string, file: string): string {
  if (!(error instanceof SyntaxError))
    return `${path}${findLine(error, file)}: cannot load the bot: ${messageOf(error)}`;
  // An import's syntax error has no position; Node's own check tells it, and runs nothing.
  const line =
    findLine(error, file) || lineAfter(file, spawnSync(process.execPath, ["--check", file]).stderr.toString());
  return `${path}${line}: cannot load the bot: syntax error: ${error.message}`;
}

/** Waits for a module's answer. A promise that nothing is left to settle is a fault even where there is no time limit. */
async function settle(answer: unknown): Promise<unknown> {
  if (!(answer instanceof Promise)) return answer;
  process.stdin.unref();
  try {
    return await new Promise((resolve, reject) => {
      const giveUp = (): void => resolve(NEVER);
      process.once("beforeExit", giveUp);
      void answer.then(resolve, reject).finally(() => process.off("beforeExit", giveUp));
    });
  } finally {
    process.stdin.ref();
  }
}

async function host(path: string, game: BotGame): Promise<void> {
  const file = realpathSync(path);
  sendPrintsToLog();
  // An error in a timer or a promise that the module left behind costs it no turn, and the first is told.
  process
    .on("uncaughtException", () => {})
    .once("uncaughtException", (error) => {
      writeSync(LOG, `${path}${findLine(error, file)}: outside its turn the bot threw ${show(error)}. It plays on.\n`);
    });
  let run: unknown;
  try {
    ({ default: run } = await importModule<{ default?: unknown }>(file));
  } catch (error) {
    return report({ fault: explainLoading(error, path, file) });
  }
  if (typeof run !== "function") {
    const cure = `write "export default function bot(view) {...}", or run a program as "run:node ${path}"`;
    return report({ fault: `${path} has no function as its default export; ${cure}` });
  }
  report({ files: listLoadedFiles() });

  const { expected, read } = ANSWERS[game];
  let prepare: PrepareCall = () => [];
  for await (const line of createInterface({ input: process.stdin })) {
    const message = JSON.parse(line);
    if (message.type === "start") prepare = MODULE_CALLS[game](message);
    if (message.type !== "turn") continue;
    try {
      const value = await settle(run(...prepare(message.view)));
      const answer = read(value);
      if (value === NEVER) report({ fault: "returned a promise that never settles" });
      else report(answer === null ? { fault: `returned ${show(value)}, not ${expected}` } : { answer });
    } catch (error) {
      report({ fault: `threw ${show(error)}`, line: findLine(error, file) });
    }
  }
}

const [path, game] = process.argv.slice(2);
const isGame = (name: string): name is BotGame => name in ANSWERS;
// Timers that the module has left running must not keep the process.
if (isGame(game)) void host(path, game).then(() => process.exit());
