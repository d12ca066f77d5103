import { printableLines } from "./printable.js";

/** Prints lines for a person on standard output. They may hold anybody's text. */
export function print(text = ""): void {
  process.stdout.write(`${printableLines(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Prints a warning or a notice on standard error. */
export function printNotice(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`);
}

/** "1 move", "3 moves". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString("en-US")} ${amount === 1 ? noun : plural}`;
}
