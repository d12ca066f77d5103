import { createInterface, type Interface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { printableLines } from "../terminal/printable.js";

/** Asks questions line by line. Answers that arrive early, as from a pipe, wait their turn. */
export class Prompter {
  private reader?: Interface;
  private lines?: AsyncIterator<string>;

  constructor(
    private readonly output: Writable = process.stdout,
    private readonly input: Readable & { isTTY?: boolean } = process.stdin,
  ) {}

  /** The next line, trimmed, or null at the end of input. */
  async ask(question: string): Promise<string | null> {
    this.reader ??= createInterface({ input: this.input, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
    this.lines ??= this.reader[Symbol.asyncIterator]();
    this.output.write(printableLines(question));
    const line = await this.lines.next();
    // Only a terminal echoes the answer, and with it the end of the line.
    if (line.done || !this.input.isTTY) this.output.write("\n");
    return line.done ? null : line.value.trim();
  }

  close(): void {
    this.reader?.close();
  }
}
