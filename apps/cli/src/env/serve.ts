// Reads and writes block here. Node's streams would add a quarter to the time of a step in lock-step.
import { readSync, writeSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { codeOf } from "../command/errors.js";
import { fileError } from "../command/files.js";
import { printableJson } from "../terminal/printable.js";
import { type Environment, type Game, Session } from "./session.js";

const STDIN = 0;
const STDOUT = 1;
/** In characters. Of a longer line no more than this is held. */
const LONGEST_LINE = 2 ** 16;
/** What the system says when the other side has gone. */
const CLOSED: readonly unknown[] = ["EPIPE", "ECONNRESET", "EOF"];

/** How many bytes `move` read or wrote, once the stream was ready, or 0 if it is closed. */
function transfer(verb: "read" | "write", move: () => number): number {
  for (;;) {
    try {
      return move();
    } catch (error) {
      if (CLOSED.includes(codeOf(error))) return 0;
      if (codeOf(error) !== "EAGAIN") throw fileError(verb, `standard ${verb === "read" ? "input" : "output"}`, error);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function* readLines(): Generator<string> {
  const chunk = Buffer.allocUnsafe(LONGEST_LINE);
  const decoder = new StringDecoder();
  let unfinished = "";
  for (;;) {
    const size = transfer("read", () => readSync(STDIN, chunk));
    if (size === 0) return yield unfinished;
    const lines = (unfinished + decoder.write(chunk.subarray(0, size))).split("\n");
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE + 1);
    yield* lines;
  }
}

/** Returns false if nobody reads any more. */
function send(answer: object): boolean {
  // An observation quotes nobody's text, so it is spared the search for what a terminal would obey.
  const line = `${"observation" in answer ? JSON.stringify(answer) : printableJson(answer)}\n`;
  const length = Buffer.byteLength(line);
  let bytes: Buffer | undefined;
  for (let sent = 0; sent < length; ) {
    // Nearly every line goes in one piece, and needs no buffer.
    if (sent > 0) bytes ??= Buffer.from(line);
    const size = transfer("write", () => (bytes ? writeSync(STDOUT, bytes, sent) : writeSync(STDOUT, line)));
    if (size === 0) return false;
    sent += size;
  }
  return true;
}

/** Answers each line of standard input with one of standard output, until either is closed. Blank lines are passed over. */
export async function serveEnvironment<Env extends Environment<Env>>(environment: Env, game: Game<Env>): Promise<void> {
  const session = new Session(environment, game);
  const tooLong = { error: `a line is over the limit of ${LONGEST_LINE} characters` };
  for (const line of readLines()) {
    if (line.length <= LONGEST_LINE && line.trim() === "") continue;
    if (!send(line.length > LONGEST_LINE ? tooLong : session.answer(line.trim()))) return;
  }
}
