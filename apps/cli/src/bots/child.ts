import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { codeOf, UsageError } from "../command/errors.js";
import { explainFileError } from "../command/files.js";
import type { BotLog } from "./log.js";
import { HAS_GROUPS, tieGroup } from "./process-group.js";
import type { Program } from "./program.js";

/** Unread output is held up to this many characters, which is also the longest line. */
const MOST_UNREAD = 2 ** 20;
/** Bytes that may wait for a bot that answers without reading. */
const MOST_UNSENT = 2 ** 25;
/** How long a process that has ended may keep its pipes open, in ms. Only a child that left its group can. */
const DRAIN_MS = 200;

/** A line, or why none will come: it is `late`, or the process has done what `ended` says. */
type Reading = { line: string } | { late: true } | { ended: string };

function refuseStart({ spec, command: [file] }: Program, error: unknown): UsageError {
  const missing = existsSync(file) ? "the interpreter in its first line" : file;
  const example = file === "java" ? "run:/path/to/java Mine.java" : "run:python mine.py";
  const cause =
    codeOf(error) === "ENOENT"
      ? `${missing} was not found; install it, or say what runs the bot, as in "${example}"`
      : explainFileError(error);
  return new UsageError(`cannot start ${spec}: ${cause}`, { cause: error });
}

/** A bot's process, with all that it starts: lines go in, and lines come out. */
export class Child {
  private unread = "";
  private ending: string | undefined;
  private wake = (): void => {};
  private readonly closed: Promise<void>;

  /** Throws a `UsageError` if the program cannot be started. */
  static async start(program: Program, log: BotLog, moreArguments: readonly string[]): Promise<Child> {
    const { execa } = await import("execa");
    const [file, ...args] = program.command;
    // Our host answers on a pipe of its own, which leaves standard output to the module's prints.
    const stdio = ["pipe", "pipe", "pipe", program.isModule ? "pipe" : "ignore"] as const;
    const options = { stdio, detached: HAS_GROUPS, buffer: false, reject: false, cleanup: false };
    const subprocess = execa(file, [...args, ...moreArguments], options);
    if (subprocess.pid === undefined) throw refuseStart(program, await subprocess);
    const { stdout, stderr } = subprocess;
    const own: unknown = subprocess.stdio[3];
    const answers = own instanceof Readable ? own : stdout;
    for (const stream of [stdout, stderr]) {
      if (stream !== answers) stream.setEncoding("utf8").on("data", (text: string) => log.add(text));
    }
    return new Child(subprocess, answers, tieGroup(subprocess.pid));
  }

  private constructor(
    private readonly subprocess: Pick<ChildProcess, "stdin" | "on"> & { stdio: readonly unknown[] },
    private readonly answers: Readable,
    private readonly killGroup: () => void,
  ) {
    answers.setEncoding("utf8").on("data", (text: string) => {
      this.unread += text;
      if (this.unread.length > MOST_UNREAD) answers.pause();
      this.wake();
    });
    let drain: NodeJS.Timeout | undefined;
    subprocess.on("exit", () => {
      killGroup();
      const closePipes = (): void => {
        for (const stream of subprocess.stdio) if (stream instanceof Readable) stream.destroy();
      };
      drain = afterReading(DRAIN_MS, closePipes);
    });
    this.closed = new Promise((resolve) => {
      subprocess.on("close", (code, signal) => {
        clearTimeout(drain);
        this.ending ??= signal ? `was ended by ${signal}` : `exited with code ${code}`;
        this.wake();
        resolve();
      });
    });
  }

  send(message: object): void {
    const { stdin } = this.subprocess;
    if (!stdin?.writable) return;
    if (stdin.writableLength < MOST_UNSENT) stdin.write(`${JSON.stringify(message)}\n`);
    else this.refuse("does not read its input");
  }

  /** The next line, within `limitMs` unless that is 0. There is one reading at a time. */
  async read(limitMs: number): Promise<Reading> {
    // A bot that has answered in advance must not keep signals and keys from being heard.
    if (this.unread) await setImmediate();
    let late = false;
    const giveUp = (): void => {
      late = true;
      this.wake();
    };
    const timer = limitMs > 0 ? afterReading(limitMs, giveUp) : undefined;
    try {
      for (;;) {
        const line = this.takeLine();
        if (line !== undefined) return { line };
        if (this.unread.length > MOST_UNREAD) this.refuse("wrote a line without an end");
        if (this.ending) return { ended: this.ending };
        if (late) return { late };
        this.answers.resume();
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends its input, and kills what is left of it after `graceMs`. Resolves once its log is whole. */
  async stop(graceMs: number): Promise<void> {
    this.subprocess.stdin?.end();
    const timer = setTimeout(this.killGroup, graceMs);
    await this.closed;
    clearTimeout(timer);
  }

  private takeLine(): string | undefined {
    const end = this.unread.indexOf("\n");
    if (end < 0) return undefined;
    const line = this.unread.slice(0, end).trim();
    this.unread = this.unread.slice(end + 1);
    return line;
  }

  /** What it has written that was not read as a line. */
  get unfinished(): string {
    return this.unread.trim();
  }

  private refuse(ending: string): void {
    this.ending ??= ending;
    this.unread = "";
    this.killGroup();
  }
}

/** A timer that lets waiting input be read first: it is no fault of the bot if this process was busy or stopped. */
function afterReading(ms: number, action: () => void): NodeJS.Timeout {
  return setTimeout(() => void setImmediate().then(action), ms);
}
