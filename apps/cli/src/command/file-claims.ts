import { type BigIntStats, fstatSync } from "node:fs";
import { UsageError } from "./errors.js";

/** An output: the flag that names it, and the path as the user spelled it. */
export interface OutputClaim {
  readonly flag: string;
  readonly path: string;
}

const STDIN = 0;
const PRINTED = [1, 2];

/** The files that the running command reads and writes, by identity, so that no spelling or link hides a clash. */
const inputs = new Map<string, string>();
const outputs = new Map<string, OutputClaim>();

function identify({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

function overwritesInput({ flag, path }: OutputClaim, input: string): UsageError {
  return new UsageError(`${flag} ${path} would replace ${input}, which this command reads; name another file`);
}

/** Notes that the command reads this file. Refuses one that it also writes. */
export function claimInput(path: string, stats: BigIntStats | undefined): void {
  if (!stats?.isFile()) return;
  const key = identify(stats);
  const writer = outputs.get(key);
  if (writer) throw overwritesInput(writer, path);
  if (!inputs.has(key)) inputs.set(key, path);
}

/** Notes that the command writes a file, which is known by its real path until it exists. Refuses one that is in use. */
export function claimOutput(writer: OutputClaim, file: BigIntStats | string): void {
  claimInput("the file on standard input", fstatSync(STDIN, { bigint: true }));
  const key = typeof file === "string" ? file : identify(file);
  const input = inputs.get(key);
  if (input !== undefined) throw overwritesInput(writer, input);
  const isPrintedTo = PRINTED.some((stream) => identify(fstatSync(stream, { bigint: true })) === key);
  // Whoever names /dev/stdout means just that.
  if (isPrintedTo && !writer.path.startsWith("/dev/")) {
    throw new UsageError(`${writer.flag} ${writer.path} is where this command prints too; name another file`);
  }
  const other = outputs.get(key) ?? writer;
  if (other !== writer) {
    throw new UsageError(`${other.flag} and ${writer.flag} both name ${writer.path}; give each a file of its own`);
  }
  outputs.set(key, writer);
}

/** Lets files that are finished be named again. What the command reads stays protected. */
export function releaseOutputs(): void {
  outputs.clear();
}

/** Starts a command afresh: the menu runs one after another in one process. */
export function releaseClaims(): void {
  inputs.clear();
  outputs.clear();
}
