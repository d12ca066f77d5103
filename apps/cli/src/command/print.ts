import { fstatSync, writeFileSync } from "node:fs";
import { printableJson, printableLines } from "../terminal/printable.js";
import { onFile } from "./files.js";

const STDOUT = 1;

/** Prints text of our own making as it is. */
export function printRaw(text: string): void {
  // Node's stream drops in silence what a full disk did not take of one write.
  if (fstatSync(STDOUT).isFile()) onFile("write", "standard output", () => writeFileSync(STDOUT, text));
  else process.stdout.write(text);
}

/** Prints lines for a person on standard output. They may hold anybody's text. */
export function print(text = ""): void {
  printRaw(`${printableLines(text)}\n`);
}

export function printJson(value: unknown): void {
  printRaw(`${printableJson(value)}\n`);
}

/** Prints a warning or a notice on standard error. */
export function printNotice(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`);
}
