import { accessSync, closeSync, constants, openSync, readSync, realpathSync, statSync } from "node:fs";
import { extname, join, parse, resolve } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { UsageError } from "../command/errors.js";
import { claimInput } from "../command/file-claims.js";
import { readChunks } from "../command/files.js";
import { printable } from "../terminal/printable.js";

/** How a bot is started. */
export interface Program {
  /** The bot as the user wrote it. */
  readonly spec: string;
  /** Its file's name without the ending. */
  readonly name: string;
  readonly command: readonly string[];
  /** Whether the command is our host, with a JavaScript module in it. */
  readonly isModule: boolean;
}

const RUN = "run:";
const MODULE = /\.[cm]?[jt]s$/i;
/**
 * Runs a file as `python3 FILE` does, but looks in its folder last. In a class's folder, one student's `random.py`
 * would else be what the others import. Tracebacks start in the file, and no name of ours is left in its scope.
 */
const RUN_PYTHON = [
  "import os, sys",
  "__file__ = sys.argv[0] = sys.argv.pop()",
  "sys.path = [*filter(None, sys.path), os.path.dirname(os.path.realpath(__file__))]",
  "sys.excepthook = lambda kind, error, trace, show=sys.excepthook: show(kind, error.with_traceback(trace.tb_next), trace.tb_next)",
  "del os, sys",
  "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))",
].join("; ");
const INTERPRETERS: Readonly<Record<string, readonly string[]>> = {
  ".py": ["python3", "-c", RUN_PYTHON],
  ".java": ["java"],
};

/** The host stands beside the bundle; tests, which have no bundle, name it. */
const HOST = process.env.ARCADE_BOT_HOST ?? join(import.meta.dirname, "bot-host.js");

export function isCommand(word: string): boolean {
  return word.startsWith(RUN);
}

export function namesModule(word: string): boolean {
  return !isCommand(word) && MODULE.test(word);
}

/** Whether a file in a folder is meant as a bot. Some disks call every file executable, so that alone is not enough. */
export function looksLikeBot(path: string): boolean {
  const ending = extname(path).toLowerCase();
  if (MODULE.test(path) || ending in INTERPRETERS) return true;
  if (!isExecutable(path)) return false;
  if (["", ".exe"].includes(ending)) return true;
  const [file, start] = [openSync(path, "r"), Buffer.alloc(2)];
  try {
    readSync(file, start);
    return start.toString() === "#!";
  } finally {
    closeSync(file);
  }
}

/** Whether a word means a user's bot, where it could also be a built-in name. */
export function namesBot(word: string): boolean {
  return word.startsWith(RUN) || /[./\\]/.test(word);
}

function nameAfter(path: string): string {
  return printable(parse(path).name).trim() || "bot";
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Notes that the command reads this file, if it is one, so that no output replaces it. */
export function claimIfFile(path: string): boolean {
  let stats: Parameters<typeof claimInput>[1];
  try {
    stats = statSync(path, { bigint: true });
  } catch {
    return false;
  }
  claimInput(path, stats);
  return stats.isFile();
}

/** What `FILE` or `run:COMMAND` stands for. It starts nothing, and throws a `UsageError` for what cannot be a bot. */
export function findProgram(spec: string): Program {
  if (spec.startsWith(RUN)) {
    const command = parseArgsStringToArgv(spec.slice(RUN.length));
    if (!command[0]) throw new UsageError(`${spec} names no command; write it as "run:ruby mine.rb"`);
    const files = command.filter(claimIfFile);
    return { spec, name: nameAfter(files[1] ?? files[0] ?? command[0]), command, isModule: false };
  }
  // This refuses a missing file or a folder in our usual words.
  for (const _ of readChunks(spec)) break;
  const [name, file] = [nameAfter(spec), resolve(spec)];
  if (MODULE.test(realpathSync(file))) return { spec, name, command: [process.execPath, HOST, spec], isModule: true };
  const interpreter = INTERPRETERS[extname(spec).toLowerCase()];
  if (interpreter) return { spec, name, command: [...interpreter, file], isModule: false };
  if (isExecutable(file)) return { spec, name, command: [file], isModule: false };
  throw new UsageError(
    `${spec} is no .mjs, .js, .py or .java file, and is not executable; say how to run it, as in "run:ruby mine.rb"`,
  );
}
